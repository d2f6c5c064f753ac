#!/bin/sh
# jpackage runs this in the root of the .deb, just before it packs it.
set -eu
app=opt/planwalk/lib/app

# The package owns its menu entry and its file type, so dpkg registers and removes them. jpackage's
# scripts for that would fail on a machine that has no desktop.
rm -rf DEBIAN/pre* DEBIAN/post* opt/planwalk/lib/*.desktop opt/planwalk/share
share() { install -D -m 644 "$1" "usr/share/$2"; }
share "$SOURCES/linux/planwalk.desktop" applications/planwalk.desktop
share "$SOURCES/linux/planwalk.xml" mime/packages/planwalk.xml
share "$SOURCES/icon/planwalk.svg" icons/hicolor/scalable/apps/planwalk.svg
share opt/planwalk/lib/planwalk.png icons/hicolor/128x128/apps/planwalk.png
share $app/LICENSE.txt doc/planwalk/copyright
share $app/THIRD-PARTY.txt doc/planwalk/THIRD-PARTY.txt
install -d usr/bin
ln -s /opt/planwalk/bin/planwalk usr/bin/planwalk

# Newer releases add "t64" to some libraries' names, but answer to the older names too.
sed -i '/^Depends:/ { s/t64\b//g; s/xdg-utils, //; s/, xdg-utils//; }' DEBIAN/control

# jpackage has copied the jars, and the class cache holds their times.
touch -d "$JAR_TIME" $app/lib/*.jar
