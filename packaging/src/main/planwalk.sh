#!/bin/sh
# The planwalk command, as it is installed on Linux and macOS. It works through a symbolic link.
top=$(readlink -f "$0")
top=${top%/*/*}
if [ -d "$top/lib/app" ]; then
  app=$top/lib/app runtime=$top/lib/runtime
else
  app=$top/app runtime=$top/runtime/Contents/Home
fi

# Under the C locale, Java would garble arguments and file names that are not ASCII.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  export LC_ALL=C.UTF-8
fi

# shellcheck disable=SC2086 # The user's options are separate words.
exec "$runtime/bin/java" @"$app/jvm.options" ${PLANWALK_JAVA_OPTS:-} \
  -XX:AOTCache="$app/classes.aot" -Dplanwalk.installed="$app" \
  -cp "$app/lib/app-ui.jar" planwalk.app.Main "$@"
