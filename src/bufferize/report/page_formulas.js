// Reads the formulas of sizes, which are Python expressions in whole numbers. Nothing here is run as code.

const DIMENSION = /arg\d+(?:\.shape\[\d+\])?/g;
const TOKEN = new RegExp(`${DIMENSION.source}|\\d+|max|min|//|\\S`, "g");

const dimensionsIn = formula => formula?.match(DIMENSION) ?? [];

// BigInt rounds towards zero, and Python rounds down.
const floorDivide = (a, b) => a / b - (a % b !== 0n && (a < 0n) !== (b < 0n) ? 1n : 0n);

// The formula's value, given a Map of the dimensions. It is null where the formula divides by zero.
function evaluate(formula, dimensions) {
  const tokens = formula.match(TOKEN);
  let next = 0, dividesByZero = false;
  const take = token => tokens[next] === token && ++next;
  const expect = token => {
    if (!take(token)) throw new SyntaxError(`Cannot read the formula ${formula}`);
  };

  function sum() {
    for (let value = product(); ; ) {
      if (take("+")) value += product();
      else if (take("-")) value -= product();
      else return value;
    }
  }

  function product() {
    for (let value = factor(); ; ) {
      if (take("*")) value *= factor();
      else if (take("//")) {
        const divisor = factor();
        if (divisor) value = floorDivide(value, divisor);
        else dividesByZero = true;
      } else return value;
    }
  }

  function bracketed() {
    expect("(");
    const values = [sum()];
    while (take(",")) values.push(sum());
    expect(")");
    return values;
  }

  function factor() {
    if (take("-")) return -factor();
    if (take("max")) return bracketed().reduce((a, b) => (a > b ? a : b));
    if (take("min")) return bracketed().reduce((a, b) => (a < b ? a : b));
    if (tokens[next] === "(") return bracketed()[0];
    const token = tokens[next++];
    return BigInt(dimensions.get(token) ?? token);
  }

  const value = sum();
  expect(undefined);
  return dividesByZero ? null : Number(value);
}
