@echo off
rem Starts Planwalk from its sources on Windows: finds a JDK, builds what has changed, and runs it.
rem Standard output is the program's alone.
setlocal DisableDelayedExpansion
set "PLANWALK_ROOT=%~dp0."
set "app=%PLANWALK_ROOT%\target\app"
set "jar=%app%\lib\app-ui.jar"

set "jdk="
call :try_jdk "%JAVA_HOME%"
for %%J in (javac.exe) do call :try_jdk "%%~dp$PATH:J.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do (
  for /d %%J in ("%ProgramFiles%\%%~V\*") do call :try_jdk "%%~J"
)
for /d %%J in ("%USERPROFILE%\.jdks\*" "%USERPROFILE%\scoop\apps\*jdk*") do (
  call :try_jdk "%%~J"
  call :try_jdk "%%~J\current"
)
if not defined jdk (
  >&2 echo Planwalk needs a JDK 25, and none was found. Get one with:
  >&2 echo   winget install EclipseAdoptium.Temurin.25.JDK
  >&2 echo If you have one in an unusual place, set JAVA_HOME to its folder.
  exit /b 1
)
set "JAVA_HOME=%jdk%"
set "MAVEN_OPTS=--sun-misc-unsafe-memory-access=allow %MAVEN_OPTS%"
set java="%jdk%\bin\java" "@%PLANWALK_ROOT%\packaging\src\main\jvm.options" %PLANWALK_JAVA_OPTS%
set quick=--quiet -Dquick "-Dbuild.folder=target/quick" --projects app-ui --also-make

if "%~1"=="test" goto test
if "%~1"=="format" goto format
call :build_app >&2 || exit /b 1
if "%~1"=="package" goto package
%java% "-XX:AOTCache=%app%\classes.aot" -cp "%jar%" planwalk.app.Main %*
exit /b %errorlevel%

:test
call :maven verify
exit /b %errorlevel%

:format
call :maven --quiet spotless:apply
exit /b %errorlevel%

:package
call :maven %quick% -Dmaven.main.skip --activate-profiles licences compile >&2 || exit /b 1
if exist "%PLANWALK_ROOT%\target\package" rmdir /s /q "%PLANWALK_ROOT%\target\package"
%java% -cp "%jar%" "%PLANWALK_ROOT%\packaging\src\main\java\planwalk\packaging\install\Installers.java" "%PLANWALK_ROOT%"
exit /b %errorlevel%

:try_jdk
if defined jdk exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
findstr /r /c:"^JAVA_VERSION=.25" "%~f1\release" >nul 2>&1 && set "jdk=%~f1"
exit /b 0

:build_app
call :is_built && exit /b 0
echo Building Planwalk. (The first build downloads its libraries, which may take a few minutes.)
if exist "%app%" rmdir /s /q "%app%"
if exist "%jar%" (
  echo Close the Planwalk that is running: Windows cannot replace its jars.
  exit /b 1
)
mkdir "%app%"
rem The stamp predates the build, so that a file saved meanwhile is built next time.
type nul >"%app%\building"
call :maven %quick% -Dmaven.test.skip "-Dapp.folder=%app%\lib" package || exit /b 1
rem Planwalk runs without its class cache too, only more slowly, so a failure here is none.
%java% -cp "%jar%" planwalk.app.start.ClassCache "%app%" <nul >nul 2>&1
ren "%app%\building" built
exit /b 0

rem Folders count as sources, because deleting a file changes only its folder.
:is_built
if not exist "%app%\built" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:PLANWALK_ROOT; $built = (Get-Item target\app\built).LastWriteTimeUtc; $sources = @(Get-Item planwalk.cmd, pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse); exit @($sources | Where-Object LastWriteTimeUtc -gt $built).Count" <nul
exit /b %errorlevel%

:maven
where /q mvn || (
  >&2 echo Planwalk is built with Maven, and mvn is not on the PATH. Get it from https://maven.apache.org.
  exit /b 1
)
pushd "%PLANWALK_ROOT%"
call mvn --batch-mode --no-transfer-progress %* <nul
popd & exit /b %errorlevel%
