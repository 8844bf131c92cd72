#include "app/gui/hero/current_hero.h"

#include "app/gui/common/job.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace farlook::gui {
namespace {

std::string game_named_by(const Knowledge& knowledge, const std::string& text) {
    try {
        // Text that names no game is read as the default one.
        const std::string id = read_hero(knowledge, text).game;
        return id != knowledge.default_game().id() || text.find(id) != std::string::npos ? id : std::string();
    } catch (const BadInput&) {
        return {};
    }
}

QJsonObject hero_as_json(const StoredHero& hero) {
    QJsonObject edits;
    for (const auto& [key, value] : hero.edits) {
        edits[qt(key)] = qt(value);
    }
    return {{"name", qt(hero.name)}, {"game", qt(hero.game)}, {"pasted", qt(hero.pasted)}, {"edits", edits}};
}

QString hero_digest(const StoredHero& hero) {
    return QCryptographicHash::hash(QJsonDocument(hero_as_json(hero)).toJson(), QCryptographicHash::Sha256).toHex();
}

} // namespace

CurrentHero& CurrentHero::of(Session& session) {
    auto* found = session.findChild<CurrentHero*>();
    return found != nullptr ? *found : *new CurrentHero(session);
}

CurrentHero::CurrentHero(Session& session) : QObject(&session), session_(session), job_(new Job(this)) {
    const QJsonObject stored = session.preferences().value("hero").toObject();
    source_ = {stored["name"].toString().toStdString(), stored["game"].toString().toStdString(),
               stored["pasted"].toString().toStdString()};
    const QJsonObject edits = stored["edits"].toObject();
    for (const QString& key : edits.keys()) {
        source_.edits[key.toStdString()] = edits[key].toString().toStdString();
    }
    origin_ = stored["origin"].toString(hero_digest(source_));
    connect(job_, &Job::failed, this, [this] {
        reading_ = {};
        session_.set_hero({});
    });
    connect(&session, &Session::game_changed, this, &CurrentHero::read);
    read();
}

void CurrentHero::set_source(StoredHero source) {
    source_ = std::move(source);
    origin_ = hero_digest(source_);
    newly_pasted_ = false;
    read();
}

void CurrentHero::paste(std::string text) {
    source_.pasted = std::move(text);
    newly_pasted_ = true;
    read();
}

void CurrentHero::edit(const std::string& key, const std::string& value) {
    source_.edits[key] = value;
    if (value.empty()) {
        source_.edits.erase(key);
    }
    read();
}

bool CurrentHero::began_as(const StoredHero& saved) const {
    return hero_digest(saved) == origin_;
}

QString CurrentHero::why_unread() const {
    const bool is_empty = source_.pasted.empty() && source_.edits.empty();
    if (is_empty || source_.game.empty() || session_.knowledge().find_game(source_.game) != nullptr) {
        return {};
    }
    return missing_game_notice(source_.name.empty() ? tr("My hero") : qt(source_.name), qt(source_.game));
}

void CurrentHero::remember() {
    if (why_unread().isEmpty()) {
        source_.game = session_.game().id();
    }
    QJsonObject stored = hero_as_json(source_);
    stored["origin"] = origin_;
    session_.preferences()["hero"] = stored;
}

void CurrentHero::read() {
    remember();
    if (!why_unread().isEmpty()) {
        job_->cancel();
        reading_ = {};
        reading_.as_pasted.game = source_.game;
        session_.set_hero({});
        return;
    }
    if (source_.pasted.empty() && source_.edits.empty() && !session_.hero() && reading_.as_pasted.game.empty()) {
        job_->cancel();
        return;
    }
    job_->start(
        [knowledge = &session_.knowledge(), game = &session_.game(), text = source_.pasted](Job::Flag) {
            const std::string named = game_named_by(*knowledge, text);
            return Reading{.as_pasted = read_hero(*knowledge, text, game),
                           .other_game = named == game->id() ? "" : named};
        },
        [this](Reading reading) { accept(std::move(reading)); });
}

void CurrentHero::accept(Reading reading) {
    reading.edited = reading.as_pasted;
    for (const HeroField& field : hero_fields()) {
        const std::string key(field.key);
        const std::string pasted = field.text(reading.as_pasted);
        if (newly_pasted_ && !pasted.empty() && pasted != field.text(reading_.as_pasted)) {
            source_.edits.erase(key);
        }
        if (const auto edit = source_.edits.find(key); edit != source_.edits.end()) {
            try {
                field.set(reading.edited, session_.game(), edit->second);
            } catch (const BadInput& error) {
                reading.refused_edits[key] = session_.text(error.reason().capitalized());
            }
        }
    }
    // A saved hero brings her own notebook.
    if (newly_pasted_ && is_saved_hero(source_.pasted)) {
        source_.edits.erase("notebook");
    }
    if (const auto notes = source_.edits.find("notebook"); notes != source_.edits.end()) {
        try {
            set_notebook(reading.edited, session_.game(), notes->second);
        } catch (const BadInput& error) {
            session_.warn(error);
        }
    }
    newly_pasted_ = false;
    remember();
    reading_ = std::move(reading);
    session_.set_hero(is_blank(reading_.edited) ? std::nullopt : std::optional(reading_.edited));
}

} // namespace farlook::gui
