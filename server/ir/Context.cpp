#include "ir/Context.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

using namespace mlir;

const DialectRegistry &padlint::dialectRegistry() {
  static const DialectRegistry *const registry = [] {
    auto *all = new DialectRegistry;
    registerAllDialects(*all);
    registerAllExtensions(*all);
    return all;
  }();
  return *registry;
}
