#!/usr/bin/env bash
# shellcheck disable=SC2154
# A desktop with Wine on it, and a user's hands, for under_wine. All of it ends with the root.

# await COMMAND...: until it succeeds, for five minutes at most.
await() {
    local last=$((SECONDS + 300))
    until "$@" >/dev/null 2>&1; do
        if [ $SECONDS -gt $last ]; then
            scrot --overwrite "$pictures/failure.png"
            echo "Gave up waiting for: $*. See failure.png." >&2
            return 1
        fi
        sleep 1
    done
}

start_desktop() {
    export DISPLAY=:1
    # On a busy machine a key is down long enough to repeat.
    Xvfb $DISPLAY -noreset -nolisten tcp -ardelay 60000 -screen 0 1920x1080x24 2>/dev/null &
    await xdotool getmouselocation
    openbox 2>/dev/null &
    trap 'wineserver --kill; wineserver --wait' EXIT
}

start_wine() {
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    wine wineboot
}

# set_scale PERCENT, as Windows' display settings do.
set_scale() {
    wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d $((96 * $1 / 100)) /f
    wineserver --kill
    wineserver --wait
    start_wine
}

# find_window PATTERN: leaves its id in `window`. xdotool's own search reads no Unicode titles.
find_window() {
    for window in $(xdotool search --onlyvisible --class .); do
        [[ $(xdotool getwindowname "$window") =~ $1 ]] && return
    done
    return 1
}

# await_window PATTERN: also gives it the keyboard.
await_window() {
    await find_window "$1"
    xdotool windowactivate --sync "$window"
}

press() {
    local key
    for key; do
        xdotool key "$key"
        sleep 2
    done
}

# enter TEXT, in place of a field's. It is pasted, as Wine drops the Chinese that xdotool types.
enter() {
    printf %s "$1" | xclip -selection clipboard >/dev/null 2>&1
    press Home shift+End ctrl+v Return
}

# The first button of the banner above the 3D view, at 100%.
click_recover() { xdotool mousemove --window "$window" 1427 48 click 1; }

# photograph NAME, once two pictures in a row are the same, or after two minutes.
photograph() {
    local last=$((SECONDS + 120)) before=
    sleep 20
    while scrot --overwrite --focused "$pictures/$1.png" && [ $SECONDS -lt $last ]; do
        [ "$(cksum <"$pictures/$1.png")" != "$before" ] || return 0
        before=$(cksum <"$pictures/$1.png")
        sleep 10
    done
}
