#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace tuxcalc::odds {

/// A list that grows a block at a time. Unlike a vector it never moves its items, nor needs twice their memory.
template <typename T>
class Blocks {
 public:
  T& operator[](std::uint32_t index) { return blocks_[index / block_size].get()[index % block_size]; }
  const T& operator[](std::uint32_t index) const { return blocks_[index / block_size].get()[index % block_size]; }

  void push_back(const T& item) {
    if (size_ == blocks_.size() * block_size) blocks_.emplace_back(std::allocator<T>{}.allocate(block_size));
    std::construct_at(&(*this)[size_++], item);
  }

  /// Keeps the blocks, to be filled again.
  void clear() { size_ = 0; }

  std::uint32_t size() const { return size_; }
  std::size_t bytes() const { return blocks_.size() * block_size * sizeof(T); }

 private:
  static_assert(std::is_trivially_destructible_v<T>);
  static constexpr std::uint32_t block_size = 1024;

  struct Release {
    void operator()(T* block) const { std::allocator<T>{}.deallocate(block, block_size); }
  };

  std::vector<std::unique_ptr<T, Release>> blocks_;
  std::uint32_t size_ = 0;
};

}  // namespace tuxcalc::odds
