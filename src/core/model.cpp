#include "decant/model.hpp"

#include "base/escape.hpp"
#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "core/numbering.hpp"

namespace decant {

struct MoveTable::Index {
  using Key = std::pair<std::string_view, Decimal>;
  struct Matches {
    const std::vector<Move>* moves;
    bool operator()(MoveId move, const Key& key) const {
      return (*moves)[move].cost == key.second && (*moves)[move].name == key.first;
    }
  };

  Numbering<Key, Matches> numbers;
  std::size_t bytes = 0;
};

MoveTable::MoveTable() : index_(new Index{Numbering<Index::Key, Index::Matches>({&moves_})}) {}
MoveTable::~MoveTable() = default;

MoveId MoveTable::intern(std::string_view name, Decimal cost) {
  const std::size_t hash = std::hash<std::string_view>{}(name) ^ Scatter {}(cost);
  if (const auto known = index_->numbers.find({name, cost}, hash)) return *known;

  if (cost < 0) fail(Error::bad_input, "the move {} has a negative cost, {}", quote(name), cost.to_string());
  if (name.size() > limits::label_bytes)
    fail(Error::limit, "a move's name is longer than {} bytes; shorten it", grouped(limits::label_bytes));
  if (const std::string valid = valid_utf8(name); valid != name) return intern(valid, cost);
  index_->bytes += sizeof(Move) + name.size();
  if (index_->bytes > limits::move_bytes)
    fail(Error::limit, "the distinct moves take more than {} MiB; use fewer names or costs",
         limits::move_bytes / limits::mebibyte);
  const auto move = static_cast<MoveId>(moves_.size());
  moves_.push_back({std::string(name), cost});
  index_->numbers.insert(move, hash);
  return move;
}

void MoveTable::ignore_costs() {
  for (Move& move : moves_) move.cost = 1;
}

std::string Model::json(State state) const { return escape::json(valid_utf8(label(state))); }

}  // namespace decant
