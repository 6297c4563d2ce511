@echo off
rem Lets .tiltyard files open Tiltyard, for this user. Undo with --remove.
setlocal
set "classes=HKCU\Software\Classes"
if "%~1"=="--remove" (
    reg delete "%classes%\.tiltyard" /f
    reg delete "%classes%\Tiltyard.File" /f
    exit /b
)
reg add "%classes%\.tiltyard" /ve /d "Tiltyard.File" /f || exit /b 1
reg add "%classes%\Tiltyard.File" /ve /d "Tiltyard file" /f || exit /b 1
reg add "%classes%\Tiltyard.File\DefaultIcon" /ve /d "%~dp0tiltyard.exe,0" /f || exit /b 1
reg add "%classes%\Tiltyard.File\shell\open\command" /ve /d "\"%~dp0tiltyard.exe\" \"%%1\"" /f
