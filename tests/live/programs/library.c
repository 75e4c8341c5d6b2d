// Native waits for rank.py. With NCCL_VERSION it also passes for that release of NCCL.
#include <pthread.h>
#include <sys/epoll.h>
#include <unistd.h>

const char version[] = "NCCL version " NCCL_VERSION "+cuda13.0";

static pthread_mutex_t mutexes[2] = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_MUTEX_INITIALIZER};
static _Atomic int holders;

void lock_both(int first) {
  pthread_mutex_lock(&mutexes[first]);
  for (++holders; holders < 2;) usleep(1000);
  pthread_mutex_lock(&mutexes[1 - first]);
}

// The parent of a vfork is in state D until its child ends.
void wait_uninterruptibly(void) {
  if (vfork() == 0) _exit(pause());
}

// Any stop of the thread makes this fail with EINTR.
int poll_once(void) {
  struct epoll_event event;
  return epoll_wait(epoll_create1(0), &event, 1, -1);
}
