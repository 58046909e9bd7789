# Installs the editor, and sets CPack up to make its .deb and the runtime's SDK archive.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
install(TARGETS almanac DESTINATION bin)
install(FILES ${here}/almanac.desktop DESTINATION share/applications)
install(FILES ${here}/almanac.xml DESTINATION share/mime/packages)
install(FILES editor_ui/theme/icons/almanac.svg DESTINATION share/icons/hicolor/scalable/apps)
install(DIRECTORY docs DESTINATION share/doc/almanac)
install(FILES CHANGELOG.md README.md DESTINATION share/doc/almanac)
install(FILES LICENSE DESTINATION share/doc/almanac RENAME copyright)

set(CPACK_PACKAGE_NAME almanac)
set(CPACK_PACKAGE_CONTACT "The Almanac maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor for a game world's climate")
set(CPACK_PACKAGE_DESCRIPTION
    "Author regions, seasons and weather, watch them in 3D, and export a pack\nthat a small C runtime plays in any engine.")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PROJECT_CONFIG_FILE ${here}/generators.cmake)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME almanac)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found by looking at the program.
set(loaded fonts-inter libgl1-mesa-dri qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-window qml6-module-quick3d qt6-qpa-plugins tzdata)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, fonts-wqy-microhei, qt6-translations-l10n")

set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
string(TOLOWER almanac-sdk-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} sdk)
set(CPACK_PACKAGE_FILE_NAME ${sdk})
set(CPACK_ARCHIVE_RUNTIME_FILE_NAME ${sdk})
include(CPack)
