// A set of bytes of a text.

#ifndef PADLINT_REWRITE_RANGESET_H
#define PADLINT_REWRITE_RANGESET_H

#include "text/Range.h"
#include <map>

namespace padlint {

class RangeSet {
public:
  void insert(Range range) {
    auto first = byEnd.upper_bound(range.begin);
    auto last = first;
    for (; last != byEnd.end() && last->second < range.end; ++last)
      range = {std::min(range.begin, last->second),
               std::max(range.end, last->first)};
    byEnd.erase(first, last);
    byEnd.emplace(range.end, range.begin);
  }

  /// An empty `range` overlaps only what lies on both sides of it.
  bool overlaps(Range range) const {
    auto next = byEnd.upper_bound(range.begin);
    return next != byEnd.end() && next->second < range.end;
  }

  /// Whether `range` lies in one range that was inserted, or in overlapping
  /// ones.
  bool covers(Range range) const {
    auto next = byEnd.lower_bound(range.end);
    return next != byEnd.end() && next->second <= range.begin;
  }

private:
  /// The begins of ranges that do not overlap.
  std::map<Offset, Offset> byEnd;
};

} // namespace padlint

#endif // PADLINT_REWRITE_RANGESET_H
