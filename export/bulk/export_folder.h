#pragma once

#include "export/draft.h"

#include <map>
#include <memory>
#include <string>
#include <string_view>

namespace farlook {

/// Gathers an export's files in a hidden folder, and moves them into place only when all are written. A list of what
/// it made stays in the folder, so that a later export replaces those files and no others.
class ExportFolder {
public:
    /// Exports of different kinds can share a folder. Throws BadInput if the folder cannot be written.
    ExportFolder(std::string folder, std::string_view kind);
    ExportFolder(const ExportFolder&) = delete;
    ExportFolder& operator=(const ExportFolder&) = delete;
    /// Without commit(), leaves the folder as it was.
    ~ExportFolder();

    /// Throws BadInput if a file of that name is there and is not as an earlier export left it.
    void add(const std::string& name, std::string_view content);
    /// Also removes what the last export made and this one does not.
    void commit();

    std::size_t size() const { return added_.size(); }
    std::string path_of(const std::string& name) const;

private:
    void read_list();
    bool is_ours(const std::string& name) const;

    std::string folder_;
    std::string list_name_;
    std::unique_ptr<Draft> drafts_;
    std::string first_created_;
    std::map<std::string, std::string> earlier_; ///< Checksums by file name.
    std::map<std::string, std::string> added_;
};

} // namespace farlook
