@echo off
rem Runs the perceptron command from an unpacked archive.
rem JAVA_HOME chooses the Java, and JAVA_OPTS passes options to it.
setlocal
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"

rem The Vector API came with Java 16, and this option with 17.
"%java%" --enable-native-access=ALL-UNNAMED --describe-module jdk.incubator.vector <nul >nul 2>&1
if not "%errorlevel%"=="0" goto no_java

rem The output is UTF-8. chcp would swallow standard input, so it gets none.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "page=%%p"
chcp 65001 <nul >nul
"%java%" "@%lib%\jvm.options" -Dperceptron.name=perceptron "-Dperceptron.launcher=%~f0" "-Dperceptron.bench=%lib%\benchmarks.jar" %JAVA_OPTS% -jar "%lib%\perceptron.jar" %*
set "status=%errorlevel%"
chcp %page% <nul >nul
exit /b %status%

:no_java
echo perceptron: Java is missing or too old. Install Java 17 or later, or point JAVA_HOME at it. 1>&2
exit /b 1
