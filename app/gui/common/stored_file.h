#pragma once

#include <QJsonObject>

#include <functional>

namespace farlook::gui {

/// A versioned JSON file of the user's. Both calls throw BadInput with one line, and leave the file as it was, if it
/// is damaged, comes from a newer Farlook or cannot be written.
class StoredFile {
public:
    /// The shape is an example in JSON. Whichever of its parts the file has must be of the example's types.
    StoredFile(QString path, const char* shape) : path_(std::move(path)), shape_(shape) {}

    /// Empty if there is no file yet.
    QJsonObject read() const;
    /// Reads, changes and writes under a lock, so that two windows lose none of each other's changes.
    QJsonObject update(const std::function<void(QJsonObject&)>& change) const;

private:
    QString path_;
    const char* shape_;
};

} // namespace farlook::gui
