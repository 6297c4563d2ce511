#!/bin/sh
# Puts Tiltyard in this user's menu and lets .tiltyard files open it. Undo with --remove.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/tiltyard.desktop
kind=$data/mime/packages/tiltyard.xml
icon=$data/icons/hicolor/256x256/apps/tiltyard.png

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$kind" "$icon"
    echo "Tiltyard is out of the menu. Its library is untouched."
else
    mkdir -p "$(dirname "$entry")" "$(dirname "$kind")" "$(dirname "$icon")"
    cp "$here/tiltyard-mime.xml" "$kind"
    cp "$here/tiltyard.png" "$icon"
    # A desktop entry unescapes its command twice: as a string, then as a quoted argument.
    program=$(printf %s "$here/tiltyard" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/tiltyard.desktop"; printf 'Exec="%s" %%F\n' "$program"; } >"$entry"
    echo "Tiltyard is in the menu. Run this again if you move the folder."
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
