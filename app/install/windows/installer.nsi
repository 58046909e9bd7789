; Installs Almanac for one user, with no administrator's rights. tools/windows/assemble gives it
; VERSION, TREE, KILOBYTES, ICON, REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define EDITOR "$INSTDIR\bin\almanac-editor.exe"
!define CLASSES "Software\Classes"
!define PROJECT_TYPE "Almanac.Project"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Almanac"

Name "Almanac"
OutFile "${OUTPUT}"
BrandingText "Almanac ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Almanac"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(FreeSoftware)"
!define MUI_FINISHPAGE_RUN "${EDITOR}"
!insertmacro MUI_PAGE_LICENSE "${TREE}/LICENSE.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

!macro Text name english chinese
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend
!insertmacro Text FreeSoftware \
    "The editor is free software. Your projects are yours, and any game may ship its runtime." \
    "编辑器是自由软件。项目归你所有，闭源游戏也可以附带它的运行时。"
!insertmacro Text WhatStays \
    "Almanac will be removed. Your projects, settings and unsaved work will stay." \
    "即将卸载 Almanac。你的项目、设置和未保存的工作都会保留。"
!insertmacro Text StillRunning "Almanac is running. Close it, and try again." \
    "Almanac 正在运行。请先关闭它，然后重试。"
!insertmacro Text TooOld "Almanac needs Windows 10, version 1809, or later." \
    "Almanac 需要 Windows 10 1809 或更高版本。"
!insertmacro Text ProjectKind "Almanac project" "Almanac 项目"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Almanac"
VIAddVersionKey /LANG=0 FileDescription "Almanac's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Free software under the GNU GPL, version 3"

; Windows lets nobody write to a library that is in use, and both programs use this one.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "$INSTDIR\bin\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONSTOP "$(StillRunning)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 17763
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed
    ; An earlier version knows its own files. A plugin that it left behind would be loaded.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "${EDITOR}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The editor starts in this folder, from the shortcut and from the last page.
    StrCpy $OUTDIR "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Almanac.lnk" "${EDITOR}"

    WriteRegStr HKCU "${CLASSES}\.almanac" "" "${PROJECT_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}" "" "$(ProjectKind)"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\DefaultIcon" "" "${EDITOR},0"
    WriteRegStr HKCU "${CLASSES}\${PROJECT_TYPE}\shell\open\command" "" '"${EDITOR}" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${ENTRY}" DisplayName "Almanac"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${EDITOR},0"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Almanac maintainers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    ; But for an upgrade, this is a copy, and the original may take a moment to end.
    ${If} $EXEDIR != $INSTDIR
        ${For} $0 1 50
            Delete "$INSTDIR\uninstall.exe"
            ${IfNot} ${FileExists} "$INSTDIR\uninstall.exe"
                ${Break}
            ${EndIf}
            Sleep 200
        ${Next}
    ${EndIf}
    RMDir "$INSTDIR"

    ; A copy in another folder may have taken these over since.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\Almanac.lnk"
        DeleteRegKey HKCU "${ENTRY}"
        DeleteRegKey HKCU "${CLASSES}\${PROJECT_TYPE}"
        ReadRegStr $0 HKCU "${CLASSES}\.almanac" ""
        ${If} $0 == "${PROJECT_TYPE}"
            DeleteRegKey HKCU "${CLASSES}\.almanac"
        ${EndIf}
        !insertmacro TellExplorerOfFileTypes
    ${EndIf}
SectionEnd
