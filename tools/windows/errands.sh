#!/usr/bin/env bash
# What tools/check_windows has `almanac` do on both systems. Every file that it leaves is compared.

# refused NAME ARGUMENT...: keeps what a command that must fail says, and its status.
refused() {
    local status=0
    almanac "${@:2}" >"$1.txt" 2>&1 || status=$?
    echo "status $status" >>"$1.txt"
    [ $status -ne 0 ]
}

# run_errands CHECKOUT, in an empty folder.
run_errands() {
    local template engine valley='我的 山谷.almanac'
    for template in "$1"/core/authoring/templates/*.almanac "$1/core/golden/golden.almanac"; do
        cp "$template" given.almanac
        almanac export given.almanac -o "$(basename "$template" .almanac).almpack" >/dev/null
    done

    almanac --version >version.txt
    almanac new sample -o "$valley" >new.txt
    almanac export "$valley" -o '我的 山谷.almpack' >export.txt
    almanac check "$valley" >check.txt
    almanac sample "$valley" --from 2026-10-31 --to 2026-11-01 --step 1h >sample.csv
    almanac report "$valley" --years 2 -o report.html >/dev/null
    almanac export "$valley" --format review -o review.html >/dev/null

    # Git for Windows checks files out with these line ends.
    sed 's/"seed": 1,/"seed": 2,/; s/$/\r/' "$valley" >theirs.almanac
    cp "$valley" ours.almanac
    almanac merge "$valley" ours.almanac theirs.almanac >/dev/null
    grep -q '"seed": 2,$' ours.almanac

    # Wine lacks GB18030, which Windows has.
    iconv -t GBK <(sed '1s/.*/虚构的气象站/' "$1/docs/tutorial/station.csv") >'气象站 1.csv'
    almanac import '气象站 1.csv' --encoding GBK --years 5 -o station.almanac >import.txt
    almanac export station.almanac -o station.almpack >/dev/null

    # Past the 259 letters that older programs for Windows can take.
    local game
    game=$(printf '游戏 game%.0s' {1..18})/$(printf 'deep%.0s' {1..30})
    mkdir -p "$game/ProjectSettings"
    touch "$game"/{project.godot,Game.uproject,ProjectSettings/ProjectVersion.txt}
    for engine in godot unreal unity; do
        almanac engine $engine --into "$game" >/dev/null 2>&1
    done

    echo '{"format": 1, "regions": [{"id": "沼泽", "priority": "high"}]}' >'坏 的.almanac'
    refused invalid check '坏 的.almanac'
    refused misspelt reprot
    refused replacing export "$valley" -o ours.almanac --format pack
}
