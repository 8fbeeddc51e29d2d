/* A product under any strides, as calls to BLAS. products.py says how programs come to call it. */
#include <stdarg.h>
#include <stdint.h>

enum { MOST_LOOPS = 6, ROW_MAJOR = 101, PLAIN = 111, TRANSPOSED = 112 };
typedef int64_t i64;
typedef struct { i64 trips, a, b, c; } Loop; /* Each operand's stride, which is 0 if it does not follow the loop. */
typedef struct { float *data; i64 row, column; } Matrix;

/* products.py points these at NumPy's OpenBLAS. */
void (*benchmark_sgemm)(int, int, int, i64, i64, i64, float, float *, i64, float *, i64, float, float *, i64);
void (*benchmark_sgemv)(int, int, i64, i64, float, float *, i64, float *, i64, float, float *, i64);

static Matrix flipped(Matrix x) { return (Matrix){x.data, x.column, x.row}; }

/* How BLAS can take a matrix, or 0 if it cannot. */
static int form(Matrix x, i64 rows, i64 columns, i64 *leading) {
  if ((x.column == 1 || columns == 1) && (*leading = rows == 1 ? columns : x.row) >= columns) return PLAIN;
  if ((x.row == 1 || rows == 1) && (*leading = columns == 1 ? rows : x.column) >= rows) return TRANSPOSED;
  return 0;
}

static void multiply(i64 m, i64 n, i64 k, Matrix a, Matrix b, Matrix c) {
  i64 lda, ldb, ldc;
  int fa = form(a, m, k, &lda), fb = form(b, k, n, &ldb), fc = form(c, m, n, &ldc);
  if (n > 1 && (m == 1 || fc == TRANSPOSED))
    multiply(n, m, k, flipped(b), flipped(a), flipped(c));
  else if (n == 1 && fa && b.row > 0 && c.row > 0)
    benchmark_sgemv(ROW_MAJOR, fa, fa == PLAIN ? m : k, fa == PLAIN ? k : m, 1, a.data, lda, b.data, b.row, 1,
                    c.data, c.row);
  else if (fa && fb && fc == PLAIN)
    benchmark_sgemm(ROW_MAJOR, fa, fb, m, n, k, 1, a.data, lda, b.data, ldb, 1, c.data, ldc);
  else
    for (i64 i = 0; i < m; i++)
      for (i64 l = 0; l < k; l++)
        for (i64 j = 0; j < n; j++)
          c.data[i * c.row + j * c.column] += a.data[i * a.row + l * a.column] * b.data[l * b.row + j * b.column];
}

/* Takes out the longest loop that just these operands follow, and leaves one of a single trip in its place. */
static Loop take_longest(Loop *loops, i64 count, int a, int b, int c) {
  Loop single = {1, 1, 1, 1}, *best = &single;
  for (Loop *loop = loops; loop < loops + count; loop++)
    if (loop->trips > best->trips && !!loop->a == a && !!loop->b == b && !!loop->c == c) best = loop;
  Loop taken = *best;
  best->trips = 1;
  return taken;
}

/* c += a * b. After `count` come each operand's base address and offset, and then the fields of each loop. */
void benchmark_product(i64 count, ...) {
  float *starts[3];
  Loop loops[MOST_LOOPS];
  va_list rest;
  va_start(rest, count);
  for (int operand = 0; operand < 3; operand++) {
    starts[operand] = (float *)va_arg(rest, i64);
    starts[operand] += va_arg(rest, i64);
  }
  for (Loop *loop = loops; loop < loops + count; loop++) {
    loop->trips = va_arg(rest, i64);
    loop->a = va_arg(rest, i64);
    loop->b = va_arg(rest, i64);
    loop->c = va_arg(rest, i64);
  }
  va_end(rest);

  Loop m = take_longest(loops, count, 1, 0, 1), n = take_longest(loops, count, 0, 1, 1);
  Loop k = take_longest(loops, count, 1, 1, 0);
  i64 outer = 1;
  for (i64 d = 0; d < count; d++) outer *= loops[d].trips;
  for (i64 trip = 0; trip < outer; trip++) {
    float *a = starts[0], *b = starts[1], *c = starts[2];
    for (i64 d = count - 1, left = trip; d >= 0; left /= loops[d--].trips) {
      i64 i = left % loops[d].trips;
      a += i * loops[d].a, b += i * loops[d].b, c += i * loops[d].c;
    }
    multiply(m.trips, n.trips, k.trips, (Matrix){a, m.a, k.a}, (Matrix){b, k.b, n.b}, (Matrix){c, m.c, n.c});
  }
}
