/* Runs the rest of its command line, and writes that program's exit status to the file "status".
 *
 * Wine's own status won't do. When a program ends while another of its threads is busy, Wine's clean-up can
 * hang on that thread's lock, and its server then kills the process, whatever status Windows saw.
 *
 * If CTRL_C_AFTER names a file, Ctrl-C is pressed in the program's console once that file appears. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

static void require(int worked, const char *step) {
    if (worked) return;
    fprintf(stderr, "launch: cannot %s (error %lu)\n", step, GetLastError());
    exit(1);
}

static void press_ctrl_c(const PROCESS_INFORMATION *program, const char *after) {
    while (GetFileAttributesA(after) == INVALID_FILE_ATTRIBUTES)
        if (WaitForSingleObject(program->hProcess, 10) != WAIT_TIMEOUT) return;
    FreeConsole();
    require(AttachConsole(program->dwProcessId), "join the console");
    require(SetConsoleCtrlHandler(NULL, TRUE), "ignore Ctrl-C");
    require(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0), "press Ctrl-C");
}

int main(void) {
    const char *ctrl_c_after = getenv("CTRL_C_AFTER");
    wchar_t *command = wcsstr(GetCommandLineW(), L" -- ");
    require(command != NULL, "find \" -- \" before the program");

    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION program;
    DWORD console = ctrl_c_after ? CREATE_NO_WINDOW : 0, status = 0;
    require(CreateProcessW(NULL, command + 4, NULL, NULL, TRUE, console, NULL, NULL, &startup, &program),
            "start the program");
    if (ctrl_c_after) press_ctrl_c(&program, ctrl_c_after);
    WaitForSingleObject(program.hProcess, INFINITE);
    require(GetExitCodeProcess(program.hProcess, &status), "read the status");

    FILE *file = fopen("status", "wb");
    require(file != NULL, "open the file for the status");
    fprintf(file, "%lu", status);
    require(fclose(file) == 0, "write the status");
    return 0;
}
