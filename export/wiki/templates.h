#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace farlook {

constexpr std::size_t largest_template_file = std::size_t{16} * 1024;

/// The names of a wiki's templates and their parameters, as in wiki-templates.toml.
class WikiTemplates {
public:
    using Names = std::map<std::string, std::string, std::less<>>;

    static std::shared_ptr<const WikiTemplates> built_in();
    /// The built-in names, changed by a user's file. Throws BadInput that names the file and line.
    static std::shared_ptr<const WikiTemplates> overridden(std::string_view toml, const std::string& file_name);

    /// Empty if there is none. Sections are named as in the file: "markup", "box.monster".
    std::string name(std::string_view section, std::string_view key) const;
    const std::map<std::string, Names, std::less<>>& sections() const { return sections_; }

private:
    void read(std::string_view toml, const std::string& file_name);

    std::map<std::string, Names, std::less<>> sections_;
};

} // namespace farlook
