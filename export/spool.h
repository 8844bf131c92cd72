#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <string_view>

namespace farlook {

/// Hands a long text to its argument a block at a time.
using TextBlocks = std::function<void(const std::function<void(std::string_view)>&)>;

/// Text that may be too long for memory, kept in a temporary file that has no name. Throws BadInput if the disk is
/// full.
class Spool {
public:
    Spool();

    void add(std::string_view text);
    bool empty() const { return is_empty_; }
    /// Nothing more may be added afterwards.
    void read(const std::function<void(std::string_view)>& take) const;

private:
    std::shared_ptr<std::FILE> file_;
    bool is_empty_ = true;
};

} // namespace farlook
