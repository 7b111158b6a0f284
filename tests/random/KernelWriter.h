// Writes the ops that read padded tensors.

#ifndef PADLINT_TESTS_RANDOM_KERNELWRITER_H
#define PADLINT_TESTS_RANDOM_KERNELWRITER_H

#include "random/ProgramWriter.h"

namespace padlint::test {

class KernelWriter : public ProgramWriter {
public:
  using ProgramWriter::ProgramWriter;

  /// A linalg.generic; it reduces the last dimension if `init` lacks it.
  Tensor generic(const Tensor &input, const Tensor &init, bool readsInit,
                 bool reversesLoops = false);
  Tensor added(const Tensor &left, const Tensor &right);
  /// A strided convolution or pool along dimension 1.
  Tensor windowed(const Tensor &input);
  Tensor tosaWindowed(const Tensor &input);
  Tensor packed(const Tensor &source, int64_t d, int64_t tile);
  Tensor transferred(const Tensor &source);
  Tensor matmul(const Tensor &left, const Tensor &right);

private:
  std::string arithmetic();
};

} // namespace padlint::test

#endif // PADLINT_TESTS_RANDOM_KERNELWRITER_H
