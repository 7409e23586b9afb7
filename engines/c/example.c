/* Answers each line of its input, as `pell serve` does.
   cc example.c -L target/release -l pell_c */
#include <stdio.h>

#include "pell.h"

int main(void) {
  static char request[65536];
  Pell *pell = pell_new();
  while (fgets(request, sizeof request, stdin)) {
    puts(pell_call(pell, request));
  }
  pell_free(pell);
  return 0;
}
