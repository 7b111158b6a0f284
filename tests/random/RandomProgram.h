#ifndef PADLINT_TESTS_RANDOM_RANDOMPROGRAM_H
#define PADLINT_TESTS_RANDOM_RANDOMPROGRAM_H

#include <string>

namespace padlint::test {

/// A valid function with a defined result, and the comments that say how to run
/// it. It is a chain of steps, each at or near what some rule looks for.
std::string randomProgram(unsigned seed);

} // namespace padlint::test

#endif // PADLINT_TESTS_RANDOM_RANDOMPROGRAM_H
