#include "export/audit/whole_wiki/folder_reader.h"

#include "export/audit/facts/headings.h"
#include "export/wiki/page_text.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace farlook {
namespace {

namespace fs = std::filesystem;

bool has_page_ending(const fs::path& path) {
    return is_among(lower_case(path.extension().string()), ".wiki,.wikitext,.mediawiki,.mw,.txt");
}

std::string title_of_path(fs::path path) {
    return replaced((has_page_ending(path) ? path.replace_extension() : path).generic_string(), "_", " ");
}

} // namespace

std::vector<std::string> files_below(const std::string& folder) {
    std::vector<std::string> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (!entry->is_directory(ignored)) {
            files.push_back(entry->path().string());
        }
    }
    if (error) {
        throw BadInput(tr("cannot list %1: %2").arg(in_quotes(folder)).arg(lower_case(error.message())));
    }
    std::sort(files.begin(), files.end());
    return files;
}

std::string title_of_file(const std::string& path) {
    return title_of_path(fs::path(path).filename());
}

WikiPage read_page_file(const std::string& folder, const std::string& path) {
    WikiPage page{title_of_path(fs::path(path).lexically_relative(folder))};
    page.is_wikitext = has_page_ending(path) || !fs::path(path).has_extension();
    if (!page.is_wikitext) {
        return page;
    }
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    page.bytes.resize(error ? 0 : std::min<std::uintmax_t>(size, largest_wiki_page + 1));
    if (error || !std::ifstream(path, std::ios::binary).read(page.bytes.data(), std::ssize(page.bytes))) {
        page.problem = tr("the file cannot be read");
    }
    return page;
}

} // namespace farlook
