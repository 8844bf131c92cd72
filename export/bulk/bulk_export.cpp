#include "export/bulk/bulk_formats.h"
#include "export/formats/unicode.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <thread>

namespace farlook {

std::vector<std::string> bulk_format_names() {
    return {"html", "mediawiki-xml", "lua"};
}

BulkFormat parse_bulk_format(std::string_view name) {
    const std::vector<std::string> names = bulk_format_names();
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end()) {
        throw BadInput(unknown_name(tr("export format"), name, names), "format");
    }
    return static_cast<BulkFormat>(found - names.begin());
}

BulkJob::BulkJob(const BulkContents& contents, const ExportOptions& options, const BulkProgress& progress)
    : contents_(contents), options_(options), progress_(progress) {
    for (std::size_t page = 0; page < contents.pages.size(); ++page) {
        pages_.try_emplace({contents.pages[page].kind, contents.pages[page].name}, page);
    }
    // After every exact name, so that none is hidden by another page's alias.
    for (std::size_t page = 0; page < contents.pages.size(); ++page) {
        const BulkPage& entry = contents.pages[page];
        pages_.try_emplace({entry.kind, lower_case(entry.name)}, page);
        for (const std::string& alias : entry.aliases) {
            pages_.try_emplace({entry.kind, lower_case(alias)}, page);
        }
    }
}

void BulkJob::report(std::size_t done) const {
    if (progress_ && !progress_(done, contents_.pages.size())) {
        throw Cancelled();
    }
}

doc::Document BulkJob::make(std::size_t page) const {
    report(page);
    return contents_.pages[page].make();
}

void BulkJob::write_pages(const std::function<std::string(const doc::Document&)>& write,
                          const std::function<void(std::size_t, const std::string&)>& take) const {
    const std::vector<BulkPage>& pages = contents_.pages;
    std::vector<std::packaged_task<std::string()>> tasks;
    std::vector<std::future<std::string>> texts;
    texts.reserve(pages.size());
    for (const BulkPage& page : pages) {
        texts.push_back(tasks.emplace_back([&write, &page] { return write(page.make()); }).get_future());
    }
    std::atomic<std::size_t> next = 0;
    const auto run_next = [&] {
        const std::size_t task = next++;
        if (task < tasks.size()) {
            tasks[task]();
        }
        return task < tasks.size();
    };
    constexpr unsigned most_threads = 8;
    std::vector<std::jthread> workers(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads) - 1);
    for (std::jthread& worker : workers) {
        worker = std::jthread([&](const std::stop_token& stop) {
            while (!stop.stop_requested() && run_next()) {
            }
        });
    }
    for (std::size_t page = 0; page < pages.size(); ++page) {
        report(page);
        while (texts[page].wait_for(std::chrono::seconds(0)) != std::future_status::ready && run_next()) {
        }
        take(page, texts[page].get());
    }
}

std::optional<std::size_t> BulkJob::page_of(const doc::Link& link) const {
    for (const std::string& name : {link.target, lower_case(link.target)}) {
        if (const auto found = pages_.find({link.to, name}); found != pages_.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

doc::Document BulkJob::index() const {
    std::vector<std::pair<Phrase, doc::List>> groups;
    std::map<std::string, std::size_t> places;
    for (const BulkPage& page : contents_.pages) {
        const auto [place, is_new] = places.try_emplace(page.group.english(), groups.size());
        if (is_new) {
            groups.push_back({page.group, {}});
        }
        groups[place->second].second.items.push_back({{doc::Link{page.name, {}, page.kind}}});
    }
    doc::Document index{contents_.title};
    for (auto& [group, list] : groups) {
        index.blocks.emplace_back(doc::Heading{group});
        index.blocks.emplace_back(std::move(list));
    }
    return index;
}

std::string file_stem(std::string_view name) {
    constexpr std::size_t longest_stem = 80;
    std::string words = lower_case(name.substr(0, longest_stem));
    std::erase(words, '\'');
    std::replace_if(
        words.begin(), words.end(), [](char letter) { return !is_ascii_letter(letter) && !is_ascii_digit(letter); },
        ' ');
    return trimmed(words).empty() ? "page" : replaced(simplified(words), " ", "-");
}

BulkResult export_everything(const std::string& folder, BulkFormat format, const BulkContents& contents,
                             const ExportOptions& options, const BulkProgress& progress) {
    constexpr std::array adders{add_html_site, add_wiki_dump, add_lua_modules};
    const auto choice = static_cast<std::size_t>(format);
    // Modules of several games can lie side by side; a site or a dump replaces the one before.
    ExportFolder destination(folder, bulk_format_names().at(choice) +
                                         (format == BulkFormat::Lua ? '-' + file_stem(contents.id) : ""));
    const BulkJob job(contents, options, progress);
    const std::string main_file = adders.at(choice)(job, destination);
    job.report(contents.pages.size());
    destination.commit();
    return {destination.size(), destination.path_of(main_file)};
}

} // namespace farlook
