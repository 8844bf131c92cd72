#pragma once

#include "app/gui/common/session.h"
#include "data/store/hero_store.h"

namespace farlook::gui {

class Job;

/// Keeps the session's hero read from what the user pasted and edited, for the current game and from run to run.
class CurrentHero : public QObject {
    Q_OBJECT

public:
    struct Reading {
        Hero as_pasted;
        Hero edited;
        std::map<std::string, QString> refused_edits; ///< Why, by key.
        std::string other_game; ///< The id of the game that the text names, if that is not the current one.
    };

    /// The session's one, made from its preferences on the first call.
    static CurrentHero& of(Session& session);

    const StoredHero& source() const { return source_; }
    /// For a hero just loaded or saved, or a new one.
    void set_source(StoredHero source);
    /// Whether that is what this window last loaded or saved, so that replacing it loses nobody else's change.
    bool began_as(const StoredHero& saved) const;
    /// Empty, unless the hero's game is not loaded. The hero then keeps that game, and is read for no other.
    QString why_unread() const;
    /// An edit is dropped once the text gives a new value for its field.
    void paste(std::string text);
    void edit(const std::string& key, const std::string& value);

    const Reading& reading() const { return reading_; }
    Job* job() const { return job_; }

private:
    explicit CurrentHero(Session& session);

    void remember();
    void read();
    void accept(Reading reading);

    Session& session_;
    Job* job_;
    StoredHero source_;
    QString origin_; ///< A digest of the hero as last loaded or saved.
    Reading reading_;
    bool newly_pasted_ = false;
};

} // namespace farlook::gui
