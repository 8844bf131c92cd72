#include "export/save_file.h"

#include "export/draft.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace farlook {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_to_save(const std::string& path, const std::error_code& cause) {
    throw BadInput(tr("cannot write %1: %2").arg(in_quotes(path)).arg(lower_case(cause.message())));
}

std::error_code last_system_error() {
    return {errno == 0 ? EIO : errno, std::generic_category()};
}

std::error_code write_whole_file(const fs::path& path, const char* mode, const TextBlocks& content) {
    errno = 0;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.string().c_str(), mode), std::fclose);
    if (file == nullptr) {
        return last_system_error();
    }
    bool written = true;
    content([&](std::string_view block) {
        written = written && (block.empty() || std::fwrite(block.data(), 1, block.size(), file.get()) == block.size());
    });
    const bool closed = std::fclose(file.release()) == 0;
    return written && closed ? std::error_code() : last_system_error();
}

/// Names such as /dev/stdout stand for a stream that is already open, even when it leads to an ordinary file.
bool names_open_stream(const fs::path& path) {
    return path.parent_path() == "/dev" || path.parent_path().filename() == "fd";
}

/// The end of a chain of symbolic links, which need not exist yet.
fs::path final_target(fs::path path) {
    std::error_code ignored;
    while (fs::is_symlink(path, ignored) && !names_open_stream(path)) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

std::error_code replace_file(const fs::path& target, const fs::file_status& status, const TextBlocks& content) {
    // Renaming would replace a file that its owner has made read-only.
    std::error_code error =
        fs::exists(status) ? write_whole_file(target, "ab", [](const auto& /*write*/) {}) : std::error_code();
    if (error) {
        return error;
    }
    const Draft draft(target.parent_path());
    error = write_whole_file(draft.path(), "wbx", content);
    if (std::error_code ignored; !error && fs::exists(status)) {
        fs::permissions(draft.path(), status.permissions(), ignored);
    }
    if (!error) {
        fs::rename(draft.path(), target, error);
    }
    return error;
}

} // namespace

bool would_replace(const std::string& path, const std::string& other) {
    std::error_code error;
    if (const fs::file_status status = fs::status(path, error); status.type() != fs::file_type::not_found) {
        return fs::is_regular_file(status) && fs::equivalent(path, other, error);
    }
    if (fs::status(other, error).type() != fs::file_type::not_found) {
        return false;
    }
    const fs::path one = "." / final_target(path);
    const fs::path two = "." / final_target(other);
    return one.filename() == two.filename() && fs::equivalent(one.parent_path(), two.parent_path(), error);
}

void save_file(const std::string& path, std::string_view content) {
    save_blocks(path, [&](const auto& write) { write(content); });
}

void save_blocks(const std::string& path, const TextBlocks& content) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error && status.type() != fs::file_type::not_found) {
        refuse_to_save(path, error);
    }
    const fs::path target = final_target(path);
    const bool is_stream = fs::exists(status) && (!fs::is_regular_file(status) ||
                                                  (names_open_stream(target) && fs::is_symlink(target, error)));
    error = is_stream ? write_whole_file(target, "ab", content) : replace_file(target, status, content);
    if (error) {
        refuse_to_save(path, error);
    }
}

} // namespace farlook
