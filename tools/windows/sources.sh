#!/usr/bin/env bash
# For the scripts that run in tools/windows/root.

# unpack PACKAGE: puts its source, with Debian's patches, in /windows/unpacked/PACKAGE.
unpack() {
    local folder=/windows/unpacked/$1
    [ -e "$folder/.unpacked" ] && return
    rm -rf "$folder"
    mkdir -p /windows/unpacked
    dpkg-source --no-copy --extract /windows/sources/"$1"_*.dsc "$folder"
    touch "$folder/.unpacked"
}
