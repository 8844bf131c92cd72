#include "export/spool.h"

#include "model/text/errors.h"

#include <array>
#include <cerrno>
#include <system_error>

namespace farlook {
namespace {

void require_spooled(bool succeeded) {
    if (!succeeded) {
        throw BadInput(tr("cannot use a temporary file: %1").arg(std::generic_category().message(errno)));
    }
}

} // namespace

Spool::Spool() {
    std::FILE* file = std::tmpfile();
    require_spooled(file != nullptr);
    file_.reset(file, [](std::FILE* open) { std::fclose(open); });
}

void Spool::add(std::string_view text) {
    require_spooled(text.empty() || std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
    is_empty_ = is_empty_ && text.empty();
}

void Spool::read(const std::function<void(std::string_view)>& take) const {
    require_spooled(std::fflush(file_.get()) == 0 && std::fseek(file_.get(), 0, SEEK_SET) == 0);
    std::array<char, 16'384> block{};
    while (std::feof(file_.get()) == 0) {
        const std::size_t size = std::fread(block.data(), 1, block.size(), file_.get());
        require_spooled(std::ferror(file_.get()) == 0);
        take({block.data(), size});
    }
}

} // namespace farlook
