#pragma once

#include "model/game/knowledge.h"

namespace farlook::test {

/// A data folder with the real facts and rules, and the invented writings beside this file. A test may spoil it.
class SampleData {
public:
    explicit SampleData(const std::string& name);
    ~SampleData();
    SampleData(const SampleData&) = delete;
    SampleData& operator=(const SampleData&) = delete;

    std::string path(const std::string& file) const { return folder_ + '/' + file; }
    std::string database() const { return path("sample.db"); }

    /// Replaces the first occurrence.
    void edit(const std::string& file, const std::string& from, const std::string& to) const;
    void write(const std::string& file, const std::string& text) const;
    /// Writes the database. Gives the problems, a line each, with paths inside the folder.
    std::string load() const;

private:
    std::string folder_;
};

/// The sample as it is, loaded once. Programs that run side by side give different names.
const Knowledge& sample_knowledge(const std::string& name);

} // namespace farlook::test
