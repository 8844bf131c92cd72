#include "app/gui/common/stored_file.h"

#include "model/text/errors.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QSaveFile>

#include <algorithm>

namespace farlook::gui {
namespace {

constexpr int stored_format = 1;
constexpr qint64 most_stored_bytes = 32LL * 1024 * 1024;

[[noreturn]] void refuse_file(const Phrase& sentence, const QString& path) {
    throw BadInput(sentence.arg(QDir::toNativeSeparators(path).toStdString()));
}

bool has_shape(const QJsonValue& value, const QJsonValue& shape) {
    const QJsonArray entries = value.toArray();
    const QStringList keys = shape.toObject().keys();
    const auto entry_fits = [&](const QJsonValue& entry) { return has_shape(entry, shape[0]); };
    const auto part_fits = [&](const QString& key) {
        return value[key].isUndefined() || has_shape(value[key], shape[key]);
    };
    return value.type() == shape.type() && std::all_of(entries.begin(), entries.end(), entry_fits) &&
           std::all_of(keys.begin(), keys.end(), part_fits);
}

} // namespace

QJsonObject StoredFile::read() const {
    QFile file(path_);
    if (!file.exists()) {
        return {};
    }
    QJsonObject content;
    if (file.open(QIODevice::ReadOnly) && file.size() <= most_stored_bytes) {
        content = QJsonDocument::fromJson(file.readAll()).object();
    }
    const int format = content.value("format").toInt();
    if (format > stored_format) {
        refuse_file(farlook::tr("%1 comes from a newer Farlook. It is left as it is, and changes are not saved."),
                    path_);
    }
    if (format < 1 || !has_shape(content, QJsonDocument::fromJson(shape_).object())) {
        refuse_file(farlook::tr("%1 is damaged or unreadable. It is left as it is, and changes are not saved."), path_);
    }
    return content;
}

QJsonObject StoredFile::update(const std::function<void(QJsonObject&)>& change) const {
    const Phrase unwritable = farlook::tr("%1 cannot be written, so changes are not saved.");
    QLockFile lock(path_ + ".lock");
    if (!QDir().mkpath(QFileInfo(path_).path()) || !lock.tryLock(2000)) {
        refuse_file(unwritable, path_);
    }
    QJsonObject content = read();
    change(content);
    content["format"] = stored_format;
    const QByteArray bytes = QJsonDocument(content).toJson();
    QSaveFile file(path_);
    if (bytes.size() > most_stored_bytes || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() ||
        !file.commit()) {
        refuse_file(unwritable, path_);
    }
    return content;
}

} // namespace farlook::gui
