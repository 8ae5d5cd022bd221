; The installer that `./x package windows` makes. Its folder, keys and flags are those of Tauri's
; own, so either replaces the other: /S is silent, /R starts Mikla afterwards, /D=FOLDER comes last.

Target amd64-unicode
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mikla"
!define SCHEME "Software\Classes\mikla"
!define WEBVIEW2 "Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}"

Name "Mikla"
OutFile "${BUILT}/bundle/nsis/Mikla_${VERSION}_x64-setup.exe"
InstallDir "$LOCALAPPDATA\Mikla"
InstallDirRegKey HKCU "${LISTING}" "InstallLocation"

!define MUI_ICON "${ROOT}/icons/icon.ico"
!define MUI_UNICON "${ROOT}/icons/icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\mikla.exe"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A program that runs cannot be deleted. One that is updating itself is about to end.
!macro RemoveProgram NAME
  StrCpy $0 0
  ${DoWhile} ${FileExists} "$INSTDIR\${NAME}"
    ${If} $0 > 20
      MessageBox MB_RETRYCANCEL "Mikla is running. Quit it, in the tray too, and retry." /SD IDCANCEL IDRETRY +2
      Abort
    ${ElseIf} $0 > 0
      Sleep 500
    ${EndIf}
    Delete "$INSTDIR\${NAME}"
    IntOp $0 $0 + 1
  ${Loop}
!macroend

Section
  !insertmacro RemoveProgram mikla.exe
  !insertmacro RemoveProgram mikla-server.exe
  SetOutPath "$INSTDIR"
  File "${BUILT}/mikla.exe"
  File "${BUILT}/mikla-server.exe"
  File "${BUILT}/WebView2Loader.dll"
  File "${ROOT}/gen/NOTICES.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Mikla.lnk" "$INSTDIR\mikla.exe"

  WriteRegStr HKCU "${SCHEME}" "" "URL:Mikla"
  WriteRegStr HKCU "${SCHEME}" "URL Protocol" ""
  WriteRegStr HKCU "${SCHEME}\shell\open\command" "" '"$INSTDIR\mikla.exe" "%1"'

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Mikla"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" '"$INSTDIR\mikla.exe"'
  WriteRegStr HKCU "${LISTING}" "Publisher" "The Mikla authors"
  WriteRegStr HKCU "${LISTING}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" "NoModify" 1
  WriteRegDWORD HKCU "${LISTING}" "NoRepair" 1

  ; Windows 11 has WebView2, and so has a Windows 10 that takes its updates.
  ReadRegStr $0 HKLM "SOFTWARE\WOW6432Node\${WEBVIEW2}" "pv"
  ReadRegStr $1 HKCU "Software\${WEBVIEW2}" "pv"
  ${If} "$0$1" == ""
    MessageBox MB_YESNO "Mikla needs Microsoft's WebView2, which this computer lacks. Open its download page?" /SD IDNO IDNO +2
    ExecShell "open" "https://developer.microsoft.com/microsoft-edge/webview2/consumer/"
  ${EndIf}
SectionEnd

Function .onInstSuccess
  ClearErrors
  ${GetOptions} $CMDLINE "/R" $0
  ${IfNot} ${Errors}
    Exec '"$INSTDIR\mikla.exe"'
  ${EndIf}
FunctionEnd

; The saves are in another folder, and stay.
Section Uninstall
  !insertmacro RemoveProgram mikla.exe
  !insertmacro RemoveProgram mikla-server.exe
  Delete "$INSTDIR\WebView2Loader.dll"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Mikla.lnk"
  DeleteRegValue HKCU "Software\Microsoft\Windows\CurrentVersion\Run" "Mikla"
  DeleteRegKey HKCU "${SCHEME}"
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
