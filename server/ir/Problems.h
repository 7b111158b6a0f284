// Turns what the nodes hold into the problems of the current text.

#ifndef PADLINT_IR_PROBLEMS_H
#define PADLINT_IR_PROBLEMS_H

#include "ir/Graph.h"

namespace padlint {

std::vector<Problem> collectProblems(const Graph &graph);

} // namespace padlint

#endif // PADLINT_IR_PROBLEMS_H
