#include "export/writer.h"

#include "export/citations.h"
#include "export/formats/formats.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

struct FormatEntry {
    const char* name;
    const char* extension;
    std::string (*write)(const doc::Document&, const ExportOptions&);
};

constexpr std::array<FormatEntry, 6> format_entries{{
    {"text", "txt", write_text},
    {"mediawiki", "wiki", write_mediawiki},
    {"markdown", "md", write_markdown},
    {"html", "html", write_html},
    {"csv", "csv", write_csv},
    {"json", "json", write_json},
}};

std::vector<std::string> citations_names() {
    return {"each", "table", "none"};
}

const FormatEntry& entry_of(Format format) {
    return format_entries.at(static_cast<std::size_t>(format));
}

template <class Choice>
Choice named_choice(const Phrase& what, std::string_view name, const std::vector<std::string>& names) {
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end()) {
        throw BadInput(unknown_name(what, name, names), what.english());
    }
    return static_cast<Choice>(found - names.begin());
}

} // namespace

std::string write_document(const doc::Document& document, const ExportOptions& options) {
    const auto write = entry_of(options.format).write;
    return options.citations == Citations::Each ? write(document, options)
                                                : write(with_citations(document, options.citations), options);
}

Format parse_format(std::string_view name) {
    return named_choice<Format>(tr("format"), name, format_names());
}

Dialect parse_dialect(std::string_view name) {
    return named_choice<Dialect>(tr("dialect"), name, dialect_names());
}

Citations parse_citations(std::string_view name) {
    return named_choice<Citations>(tr("citations"), name, citations_names());
}

std::string citations_name(Citations citations) {
    return citations_names().at(static_cast<std::size_t>(citations));
}

std::vector<std::string> format_names() {
    std::vector<std::string> names;
    names.reserve(format_entries.size());
    for (const FormatEntry& entry : format_entries) {
        names.emplace_back(entry.name);
    }
    return names;
}

std::vector<std::string> dialect_names() {
    return {"nethackwiki", "plain"};
}

std::string format_name(Format format) {
    return entry_of(format).name;
}

std::string dialect_name(Dialect dialect) {
    return dialect_names().at(static_cast<std::size_t>(dialect));
}

std::string file_extension(Format format) {
    return entry_of(format).extension;
}

} // namespace farlook
