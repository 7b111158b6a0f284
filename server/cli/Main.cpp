#include "lsp/Server.h"

int main(int argc, const char **argv) {
  return padlint::lsp::serveOnStdio({argv + 1, argv + argc});
}
