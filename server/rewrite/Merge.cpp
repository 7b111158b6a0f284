#include "rewrite/Merge.h"

using namespace llvm;

namespace padlint {
namespace {

using Atoms = ArrayRef<Atom>;
/// For each atom of one sequence, its counterpart in another or null.
using Pairing = SmallVector<const Atom *, 16>;

/// Aligning takes a table with a cell for each pair of atoms.
constexpr size_t largestTable = size_t{1} << 22;

/// The parentheses of `-> (type)` are optional.
const Atom &withoutParentheses(const Atom &atom) {
  return atom.kind == Atom::Kind::Parentheses && atom.children.size() == 1
             ? atom.children.front()
             : atom;
}

unsigned likeness(const Atom &one, const Atom &other) {
  if (one.key == other.key)
    return 3;
  if (one.key == withoutParentheses(other).key)
    return 2;
  return one.kind == other.kind && one.kind != Atom::Kind::Punctuation;
}

/// Pairs atoms in order, so that their summed likeness is greatest.
void alignByTable(Atoms from, Atoms to, MutableArrayRef<const Atom *> pairing) {
  size_t width = to.size() + 1;
  if (from.size() * width > largestTable)
    return;
  std::vector<unsigned> table((from.size() + 1) * width);
  auto best = [&](size_t i, size_t j) -> unsigned & {
    return table[i * width + j];
  };
  for (size_t i = from.size(); i-- > 0;)
    for (size_t j = to.size(); j-- > 0;)
      best(i, j) = std::max({best(i + 1, j), best(i, j + 1),
                             best(i + 1, j + 1) + likeness(from[i], to[j])});
  for (size_t i = 0, j = 0; i < from.size() && j < to.size();) {
    unsigned score = likeness(from[i], to[j]);
    if (score > 0 && best(i, j) == best(i + 1, j + 1) + score)
      pairing[i++] = &to[j++];
    else if (best(i, j) == best(i + 1, j))
      ++i;
    else
      ++j;
  }
}

Pairing align(Atoms from, Atoms to) {
  Pairing pairing(from.size());
  MutableArrayRef<const Atom *> open = pairing;
  while (!from.empty() && !to.empty() && from.front().key == to.front().key) {
    open.consume_front() = &to.consume_front();
    from.consume_front();
  }
  while (!from.empty() && !to.empty() && from.back().key == to.back().key) {
    open.consume_back() = &to.consume_back();
    from.consume_back();
  }
  alignByTable(from, to, open);
  return pairing;
}

/// A list that keeps its form has changed in place, whatever its items are.
Pairing alignChange(Atoms before, Atoms after) {
  if (std::ranges::equal(before, after, likeness))
    return Pairing(make_pointer_range(after));
  return align(before, after);
}

Range rangeOf(Atoms atoms) {
  return {atoms.front().range.begin, atoms.back().range.end};
}

std::string keyOf(Atoms atoms) {
  return join(map_range(atoms, std::mem_fn(&Atom::key)), "");
}

SmallVector<Atoms> entriesOf(const Atom &dictionary) {
  SmallVector<Atoms> entries;
  for (Atoms rest = dictionary.children; !rest.empty();) {
    Atoms entry =
        rest.take_until([](const Atom &atom) { return atom.key == ","; });
    entries.push_back(entry);
    rest = rest.drop_front(std::min(entry.size() + 1, rest.size()));
  }
  return entries;
}

StringRef entryName(Atoms entry) {
  return StringRef(entry.front().key).trim('"');
}

/// The entry of `entries` with the same name as `entry`, or an empty one.
Atoms findEntry(ArrayRef<Atoms> entries, Atoms entry) {
  for (Atoms candidate : entries)
    if (entryName(candidate) == entryName(entry))
      return candidate;
  return {};
}

/// The dictionary among `written` that has an entry of `printed`. Properties
/// may be written among the attributes, which stand elsewhere.
const Atom *findDictionary(Atoms written, const Atom &printed) {
  for (const Atom &atom : written)
    if (atom.kind == Atom::Kind::Dictionary &&
        printed.kind == Atom::Kind::Dictionary &&
        any_of(entriesOf(printed), [&](Atoms entry) {
          return !findEntry(entriesOf(atom), entry).empty();
        }))
      return &atom;
  return nullptr;
}

/// Its functions return false where the written text has no counterpart for
/// something that changes.
class Merger {
public:
  Merger(const OpText &writtenOp, const OpText &afterOp)
      : writtenOp(writtenOp), afterOp(afterOp) {}

  /// `start` is where `written` begins, or would if it is empty.
  bool mergeSequence(Atoms written, Atoms before, Atoms after, Offset start) {
    Pairing inWritten = align(before, written);
    Pairing inAfter = alignChange(before, after);
    for (size_t b = 0, a = 0; b <= before.size(); ++b, ++a) {
      size_t firstB = b;
      size_t firstA = a;
      while (b < before.size() && !inAfter[b])
        ++b;
      a = b < before.size() ? inAfter[b] - after.data() : after.size();
      if (b > firstB || a > firstA) {
        std::optional<Run> old = findRun(written, inWritten, firstB, b);
        if (!old || !replaceRun(*old, {after, firstA, a}, start))
          return false;
      }
      if (b < before.size() && before[b].key != after[a].key &&
          !mergeAtom(inWritten[b] ? inWritten[b]
                                  : findDictionary(written, before[b]),
                     before[b], after[a]))
        return false;
    }
    return true;
  }

  Edits edits;

private:
  /// Some neighbouring atoms of a sequence, or a place between two.
  struct Run {
    Atoms sequence;
    size_t begin;
    size_t end;

    Range withBlanksBefore() const {
      return {sequence[begin - 1].range.end, sequence[end - 1].range.end};
    }
    /// For a run at the start of its sequence.
    Range withBlanksAfter(Offset start) const {
      if (sequence.empty())
        return {start, start};
      return {sequence.front().range.begin, end < sequence.size()
                                                ? sequence[end].range.begin
                                                : sequence.back().range.end};
    }
  };

  /// The written counterpart of the printed atoms from `begin` to `end`.
  static std::optional<Run> findRun(Atoms written, const Pairing &inWritten,
                                    size_t begin, size_t end) {
    size_t first = 0;
    if (begin > 0) {
      if (!inWritten[begin - 1])
        return std::nullopt;
      first = inWritten[begin - 1] - written.data() + 1;
    }
    for (size_t index = begin; index < end; ++index)
      if (inWritten[index] != written.data() + first + (index - begin))
        return std::nullopt;
    return Run{written, first, first + (end - begin)};
  }

  bool replaceRun(Run old, Run fresh, Offset start) {
    if (old.begin > 0)
      return replace(old.withBlanksBefore(), fresh.withBlanksBefore());
    return replace(old.withBlanksAfter(start), fresh.withBlanksAfter(0));
  }

  bool replace(Range old, Range fresh) {
    auto holdsBody = [](Range range, const OpText &op) {
      return any_of(op.bodies,
                    [&](Range body) { return range.contains(body); });
    };
    edits.push_back({old, fresh.of(afterOp.text).str()});
    return !holdsBody(old, writtenOp) && !holdsBody(fresh, afterOp);
  }

  bool mergeAtom(const Atom *written, const Atom &before, const Atom &after) {
    if (!written)
      return false;
    if (before.kind == Atom::Kind::Item && after.kind == Atom::Kind::Item)
      return replace(withoutParentheses(*written).range, after.range);
    if (written->kind != before.kind || after.kind != before.kind)
      return replace(written->range, after.range);
    if (before.kind == Atom::Kind::Dictionary)
      return mergeDictionary(*written, before, after);
    return mergeSequence(written->children, before.children, after.children,
                         written->range.begin + 1);
  }

  /// Goes by the names of the entries, which may be written in any order.
  bool mergeDictionary(const Atom &written, const Atom &before,
                       const Atom &after) {
    SmallVector<Atoms> writtenEntries = entriesOf(written);
    SmallVector<Atoms> beforeEntries = entriesOf(before);
    SmallVector<Atoms> afterEntries = entriesOf(after);
    auto stays = [&](Atoms entry) {
      return !findEntry(afterEntries, entry).empty() ||
             findEntry(beforeEntries, entry).empty();
    };
    if (none_of(writtenEntries, stays))
      return replace(written.range, after.range);
    dropEntries(writtenEntries, stays);
    Offset end = written.children.back().range.end;
    return all_of(afterEntries, [&](Atoms fresh) {
      Atoms old = findEntry(beforeEntries, fresh);
      Atoms entry = findEntry(writtenEntries, fresh);
      if (!old.empty())
        return mergeEntry(entry, old, fresh, end);
      // The printer leaves out an entry that has its default value.
      if (!entry.empty())
        return replace(rangeOf(entry), rangeOf(fresh));
      edits.push_back(
          {{end, end}, ", " + rangeOf(fresh).of(afterOp.text).str()});
      return true;
    });
  }

  bool mergeEntry(Atoms written, Atoms before, Atoms after, Offset start) {
    // One alias may stand for a value together with its type.
    if (written.size() != 3 || before.size() <= 3 || after.size() < 3 ||
        written.back().key != keyOf(before.drop_front(2)))
      return mergeSequence(written, before, after, start);
    return keyOf(before) == keyOf(after) ||
           replace(written.back().range, rangeOf(after.drop_front(2)));
  }

  void dropEntries(ArrayRef<Atoms> entries,
                   llvm::function_ref<bool(Atoms)> stays) {
    size_t first = find_if(entries, stays) - entries.begin();
    if (first > 0)
      edits.push_back(
          {{rangeOf(entries.front()).begin, rangeOf(entries[first]).begin}});
    for (size_t index = first + 1; index < entries.size(); ++index)
      if (!stays(entries[index]))
        edits.push_back(
            {{rangeOf(entries[index - 1]).end, rangeOf(entries[index]).end}});
  }

  const OpText &writtenOp;
  const OpText &afterOp;
};

/// The text of `op` from the end of one body to the start of the next.
Range pieceOf(const OpText &op, size_t index) {
  return {index > 0 ? op.bodies[index - 1].end : op.range.begin,
          index < op.bodies.size() ? op.bodies[index].begin : op.range.end};
}

/// The last resort: the printer's text for all but the bodies.
std::optional<Edits> reprint(const OpText &written, const OpText &after) {
  if (written.bodies.size() != after.bodies.size())
    return std::nullopt;
  Edits edits;
  for (size_t index = 0; index <= written.bodies.size(); ++index)
    edits.push_back(
        {pieceOf(written, index), pieceOf(after, index).of(after.text).str()});
  return edits;
}

} // namespace

std::optional<Edits> mergeChange(const OpText &written, const OpText &before,
                                 const OpText &after) {
  Merger merger(written, after);
  if (merger.mergeSequence(written.atoms, before.atoms, after.atoms,
                           written.range.begin))
    return std::move(merger.edits);
  return reprint(written, after);
}

std::optional<Range> findAttributeValue(const OpText &op, StringRef name) {
  for (const Atom &atom : op.atoms)
    if (atom.kind == Atom::Kind::Dictionary)
      for (Atoms entry : entriesOf(atom))
        if (entry.size() > 2 && entryName(entry) == name)
          return rangeOf(entry.drop_front(2));
  return std::nullopt;
}

} // namespace padlint
