/* Fails unless 16 threads with stacks of the default size can live at once. */
#include <pthread.h>
#include <unistd.h>

static void *idle(void *nothing) {
    pause();
    return nothing;
}

int main(void) {
    for (int i = 0; i < 16; i++) {
        pthread_t thread;
        if (pthread_create(&thread, NULL, idle, NULL) != 0) return 1;
    }
    return 0;
}
