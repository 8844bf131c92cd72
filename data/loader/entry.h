#pragma once

#include "data/loader/problems.h"

namespace farlook::loader {

/// A value in a TOML file. Asking for the wrong type or a missing key adds a problem and gives an empty value.
struct Entry {
    enum class Type { Missing, Text, Number, Flag, List, Table, Other };

    Type type = Type::Missing;
    std::string key;
    Origin origin;
    int text_line = 0; ///< Where its text starts, which is a line further on after opening triple quotes.
    std::string written_text;
    long written_number = 0;
    std::vector<Entry> parts;
    Problems* problems = nullptr;

    explicit operator bool() const { return type != Type::Missing; }
    void complain(const std::string& message) const { problems->add(origin, message); }

    /// A missing value, which reads as empty, if the key is absent.
    const Entry& operator[](std::string_view name) const;
    const Entry& required(std::string_view name) const;
    void allow_only(const std::vector<std::string>& keys) const;

    const std::string& text() const;
    /// Text that must be one of the choices.
    const std::string& choice(const std::vector<std::string>& choices) const;
    const std::vector<Entry>& list() const;
    /// A table's values.
    const std::vector<Entry>& members() const;
    std::vector<std::string> texts() const;
};

/// A missing value if the file cannot be read.
Entry read_entries(const std::string& file, Problems& problems);

/// The TOML files in a folder and below it, in order.
std::vector<std::string> toml_files(const std::string& folder);

} // namespace farlook::loader
