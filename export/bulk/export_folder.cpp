#include "export/bulk/export_folder.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <fstream>

namespace farlook {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view list_heading = "farlook export list, format 1";

/// FNV-1a: it has only to notice an edit, and to be the same on every machine.
class Checksum {
public:
    void add(std::string_view bytes) {
        for (const char byte : bytes) {
            value_ = (value_ ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        }
    }
    std::string text() const { return std::to_string(value_); }

private:
    std::uint64_t value_ = 0xCBF29CE484222325U;
};

std::string file_checksum(const fs::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string block(std::size_t{16} * 1024, '\0');
    Checksum checksum;
    while (file.read(block.data(), static_cast<std::streamsize>(block.size())) || file.gcount() > 0) {
        checksum.add(std::string_view(block).substr(0, static_cast<std::size_t>(file.gcount())));
    }
    return checksum.text();
}

bool is_taken(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

[[noreturn]] void refuse_folder(const std::string& folder, const std::error_code& cause) {
    throw BadInput(tr("cannot write to %1: %2").arg(in_quotes(folder)).arg(lower_case(cause.message())));
}

[[noreturn]] void refuse_to_overwrite(const std::string& folder, const std::string& name) {
    throw BadInput(
        tr("%1 in %2 was not made by Farlook, or was changed since; move it away or export to another folder")
            .arg(in_quotes(name))
            .arg(in_quotes(folder)));
}

std::error_code write_draft(const fs::path& path, std::string_view content) {
    errno = 0;
    std::ofstream file(path, std::ios::binary);
    file.write(content.data(), static_cast<std::streamsize>(content.size()));
    file.close();
    return file ? std::error_code() : std::error_code(errno == 0 ? EIO : errno, std::generic_category());
}

/// Renames files, and renames them all back unless it is told to keep them.
class Renames {
public:
    Renames() = default;
    Renames(const Renames&) = delete;
    Renames& operator=(const Renames&) = delete;
    ~Renames() {
        std::error_code ignored;
        for (; !done_.empty(); done_.pop_back()) {
            fs::rename(done_.back().second, done_.back().first, ignored);
        }
    }

    void rename(const fs::path& from, const fs::path& to) {
        fs::rename(from, to);
        done_.emplace_back(from, to);
    }
    void keep() { done_.clear(); }

private:
    std::vector<std::pair<fs::path, fs::path>> done_;
};

} // namespace

ExportFolder::ExportFolder(std::string folder, std::string_view kind)
    : folder_(std::move(folder)), list_name_(".farlook-" + std::string(kind) + ".list") {
    read_list();
    for (fs::path missing = folder_; missing.has_relative_path() && !is_taken(missing);
         missing = missing.parent_path()) {
        first_created_ = missing.string();
    }
    std::error_code error;
    if (fs::create_directories(folder_, error); !error) {
        drafts_ = std::make_unique<Draft>(folder_);
        fs::create_directory(drafts_->path(), error);
    }
    if (error) {
        refuse_folder(folder_, error);
    }
}

ExportFolder::~ExportFolder() {
    drafts_.reset();
    std::error_code error;
    // Only empty folders are removed.
    for (fs::path made = folder_; !first_created_.empty() && made.native().size() >= first_created_.size();
         made = made.parent_path()) {
        fs::remove(made, error);
    }
}

std::string ExportFolder::path_of(const std::string& name) const {
    return (fs::path(folder_) / name).string();
}

void ExportFolder::read_list() {
    const fs::path path = path_of(list_name_);
    if (!is_taken(path)) {
        return;
    }
    std::error_code ignored;
    std::string line;
    std::ifstream list(fs::is_regular_file(path, ignored) ? path : fs::path());
    if (!std::getline(list, line) || line != list_heading) {
        refuse_to_overwrite(folder_, list_name_);
    }
    while (std::getline(list, line)) {
        const std::vector<std::string> fields = split(line, ' ');
        if (fields.size() == 2 && fs::path(fields[1]).filename() == fields[1]) {
            earlier_[fields[1]] = fields[0];
        }
    }
}

bool ExportFolder::is_ours(const std::string& name) const {
    std::error_code ignored;
    const auto listed = earlier_.find(name);
    return listed != earlier_.end() && fs::is_regular_file(fs::symlink_status(path_of(name), ignored)) &&
           file_checksum(path_of(name)) == listed->second;
}

void ExportFolder::add(const std::string& name, std::string_view content) {
    // Whether a listed file was changed is left to commit(), which has to read it anyway.
    if (!earlier_.contains(name) && is_taken(path_of(name))) {
        refuse_to_overwrite(folder_, name);
    }
    if (const std::error_code error = write_draft(drafts_->path() / name, content)) {
        refuse_folder(folder_, error);
    }
    Checksum checksum;
    checksum.add(content);
    added_[name] = checksum.text();
}

void ExportFolder::commit() {
    const fs::path& drafts = drafts_->path();
    std::string list = std::string(list_heading) + '\n';
    for (const auto& [name, checksum] : added_) {
        list += checksum + ' ' + name + '\n';
    }
    if (const std::error_code error = write_draft(drafts / list_name_, list)) {
        refuse_folder(folder_, error);
    }
    try {
        Renames renames;
        for (const auto& [name, checksum] : earlier_) {
            if (is_ours(name)) {
                renames.rename(path_of(name), drafts / (".old-" + name));
            }
        }
        for (const auto& [name, checksum] : added_) {
            if (is_taken(path_of(name))) {
                refuse_to_overwrite(folder_, name);
            }
            renames.rename(drafts / name, path_of(name));
        }
        fs::rename(drafts / list_name_, path_of(list_name_));
        renames.keep();
    } catch (const fs::filesystem_error& error) {
        refuse_folder(folder_, error.code());
    }
    first_created_.clear();
}

} // namespace farlook
