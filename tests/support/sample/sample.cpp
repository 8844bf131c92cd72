#include "tests/support/sample/sample.h"

#include "data/facts/fact_file.h"
#include "data/loader/load.h"
#include "data/store/open_knowledge.h"
#include "model/text/strings.h"
#include "tests/support/paths/paths.h"

#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace farlook::test {

SampleData::SampleData(const std::string& name) : folder_(build_path("tests/sample-" + name)) {
    namespace files = std::filesystem;
    files::remove_all(folder_);
    files::copy(source_path("tests/support/sample/data"), folder_, files::copy_options::recursive);
    files::copy_file(source_path("data/old-releases.toml"), path("old-releases.toml"));
    files::copy_file(source_path("data/message-blanks.toml"), path("message-blanks.toml"));
    for (const std::string game : {"3.4.3", "3.6.7", "5.0.0"}) {
        files::create_directories(path("games/" + game));
        files::copy(source_path("data/games/" + game + "/rules"), path("games/" + game + "/rules"));
    }
    write("aliases.toml", "[words]\ngrey = \"gray\"\n\n[names]\n\"gray dragon scale mail\" = [\"GDSM\"]\n");
}

SampleData::~SampleData() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void SampleData::edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = read_fact_file(path(file));
    if (text.find(from) == std::string::npos) {
        throw std::logic_error(file + " lacks " + from);
    }
    write(file, text.replace(text.find(from), from.size(), to));
}

void SampleData::write(const std::string& file, const std::string& text) const {
    std::filesystem::create_directories(std::filesystem::path(path(file)).parent_path());
    std::ofstream(path(file), std::ios::binary) << text;
}

std::string SampleData::load() const {
    return replaced(joined(loader::load_writings(folder_, build_path("data/facts.db"), database()), "\n"), path(""),
                    "");
}

const Knowledge& sample_knowledge(const std::string& name) {
    static const SampleData data(name);
    static const std::unique_ptr<Knowledge> opened = [] {
        if (const std::string problems = data.load(); !problems.empty()) {
            throw std::logic_error(problems);
        }
        return open_knowledge(data.database());
    }();
    return *opened;
}

} // namespace farlook::test
