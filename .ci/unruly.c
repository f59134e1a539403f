/* A Windows program that misbehaves as its argument says. */
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

/* Adds to the file "pulse" for a minute, to show that it is alive. */
static void pulse(void) {
    for (int beat = 0; beat < 600; beat++) {
        FILE *file = fopen("pulse", "a");
        if (file) fputc('.', file), fclose(file);
        Sleep(100);
    }
}

int main(int argc, char **argv) {
    static volatile int zero, *volatile nowhere;
    const char *mode = argc > 1 ? argv[1] : "";
    if (strcmp(mode, "null") == 0) return *nowhere;
    if (strcmp(mode, "divide") == 0) return argc / zero;
    if (strcmp(mode, "pulse") == 0) pulse();
    if (strcmp(mode, "hang") == 0 || strcmp(mode, "abandon") == 0) {
        remove("pulse");
        _spawnl(_P_NOWAIT, argv[0], argv[0], "pulse", NULL);
        while (GetFileAttributesA("pulse") == INVALID_FILE_ATTRIBUTES) Sleep(10);
        if (strcmp(mode, "hang") == 0) Sleep(INFINITE);
    }
    /* What follows is its wrong answer. */
    for (int i = 1; i < argc; i++) printf("[%s]", argv[i]);
    return 0;
}
