#include "data/loader/entry.h"

#include "data/facts/fact_file.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <toml++/toml.h>

#include <algorithm>
#include <filesystem>

namespace farlook::loader {
namespace {

bool has_entry_type(const Entry& entry, Entry::Type type, const char* what) {
    if (entry && entry.type != type) {
        entry.complain(in_quotes(entry.key) + " must be " + what);
    }
    return entry.type == type;
}

Entry entry_of(const toml::node& node, std::string_view key, const std::string& file, Problems& problems) {
    Entry entry{Entry::Type::Other, std::string(key), {file, static_cast<int>(node.source().begin.line)}};
    entry.problems = &problems;
    if (const auto* text = node.as_string()) {
        entry.type = Entry::Type::Text;
        entry.written_text = text->get();
        const auto breaks = std::count(entry.written_text.begin(), entry.written_text.end(), '\n');
        entry.text_line = std::max(entry.origin.line, static_cast<int>(node.source().end.line - breaks));
    } else if (const auto* number = node.as_integer()) {
        entry.type = Entry::Type::Number;
        entry.written_number = static_cast<long>(number->get());
    } else if (const auto* flag = node.as_boolean()) {
        entry.type = Entry::Type::Flag;
        entry.written_number = flag->get() ? 1 : 0;
    } else if (const auto* list = node.as_array()) {
        entry.type = Entry::Type::List;
        entry.parts.reserve(list->size());
        for (const toml::node& part : *list) {
            entry.parts.push_back(entry_of(part, key, file, problems));
        }
    } else if (const auto* table = node.as_table()) {
        entry.type = Entry::Type::Table;
        entry.parts.reserve(table->size());
        for (const auto& [name, part] : *table) {
            entry.parts.push_back(entry_of(part, name.str(), file, problems));
        }
    }
    return entry;
}

const Entry missing_entry;

} // namespace

const Entry& Entry::operator[](std::string_view name) const {
    for (const Entry& part : members()) {
        if (part.key == name) {
            return part;
        }
    }
    return missing_entry;
}

const Entry& Entry::required(std::string_view name) const {
    const Entry& part = (*this)[name];
    const bool is_empty = (part.type == Type::Text && trimmed(part.written_text).empty()) ||
                          (part.type == Type::List && part.parts.empty());
    if (type == Type::Table && (!part || is_empty)) {
        (part ? part : *this).complain(in_quotes(name) + " is missing or empty");
    }
    return part;
}

void Entry::allow_only(const std::vector<std::string>& keys) const {
    for (const Entry& part : members()) {
        if (std::find(keys.begin(), keys.end(), part.key) == keys.end()) {
            part.complain(unknown_name_message("key", part.key, keys));
        }
    }
}

const std::string& Entry::text() const {
    has_entry_type(*this, Type::Text, "text");
    return written_text;
}

const std::string& Entry::choice(const std::vector<std::string>& choices) const {
    if (has_entry_type(*this, Type::Text, "text") &&
        std::find(choices.begin(), choices.end(), written_text) == choices.end()) {
        complain(unknown_name_message(key, written_text, choices));
    }
    return written_text;
}

const std::vector<Entry>& Entry::list() const {
    return has_entry_type(*this, Type::List, "a list") ? parts : missing_entry.parts;
}

const std::vector<Entry>& Entry::members() const {
    return has_entry_type(*this, Type::Table, "a table") ? parts : missing_entry.parts;
}

std::vector<std::string> Entry::texts() const {
    std::vector<std::string> all;
    for (const Entry& part : list()) {
        if (!part.text().empty()) {
            all.push_back(part.written_text);
        } else if (part.type == Type::Text) {
            part.complain(in_quotes(key) + " holds empty text");
        }
    }
    return all;
}

Entry read_entries(const std::string& file, Problems& problems) {
    try {
        return entry_of(toml::parse(read_fact_file(file)), "file", file, problems);
    } catch (const toml::parse_error& error) {
        problems.add({file, static_cast<int>(error.source().begin.line)}, simplified(error.description()));
    } catch (const BadInput& error) {
        problems.add_line(error.what());
    }
    return {};
}

std::vector<std::string> toml_files(const std::string& folder) {
    std::vector<std::string> files;
    std::error_code error;
    for (const auto& file : std::filesystem::recursive_directory_iterator(folder, error)) {
        if (file.path().extension() == ".toml") {
            files.push_back(file.path().generic_string());
        }
    }
    std::sort(files.begin(), files.end());
    return files;
}

} // namespace farlook::loader
