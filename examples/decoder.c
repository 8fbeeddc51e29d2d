/* Continues the tokens on its command line, with the model that decoder_to_c.py exports. It allocates nothing. */
#include <stdio.h>
#include <stdlib.h>

#include "decoder.h"

static _Alignas(DECODER_STEP_WORKSPACE_ALIGNMENT) char workspace[DECODER_STEP_WORKSPACE_BYTES];
static float logits[DECODER_STEP_RESULT0_MAX_COUNT];
static float caches[2][DECODER_STEP_RESULT1_MAX_COUNT]; /* each step reads one and writes the other */

static int64_t likeliest(void) {
  int64_t best = 0;
  for (int64_t token = 1; token < DECODER_STEP_RESULT0_MAX_COUNT; token++)
    if (logits[token] > logits[best]) best = token;
  return best;
}

int main(int argc, char **argv) {
  int64_t length = 1; /* the cache starts with one entry of zeros */
  int64_t token = 0;
  for (int64_t position = 0; length <= DECODER_STEP_ARG2_MAX_SIZE0; position++) {
    if (position + 1 < argc) token = atoll(argv[position + 1]);
    printf("%lld ", (long long)token);
    decoder_step(&token, &position, caches[position % 2], length, logits, caches[(position + 1) % 2], workspace);
    length = decoder_step_result1_size0(length);
    token = likeliest();
  }
  printf("%lld\n", (long long)token);
  return 0;
}
