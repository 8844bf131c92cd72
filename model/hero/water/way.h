#pragma once

#include "model/document/document.h"
#include "model/hero/water/belongings.h"
#include "model/hero/water/outlook.h"
#include "model/hero/water/range.h"
#include "model/question/answer.h"
#include "model/rules/water/site.h"

namespace farlook {

/// From the best to the worst.
enum class Readiness { Now, Risky, Missing, Useless };

/// Whether a hero has something that a way needs.
struct Means {
    Readiness readiness = Readiness::Missing;
    std::vector<Phrase> using_what;
    std::vector<Phrase> lacking;
    std::vector<Phrase> remarks;

    static Means at_hand(Phrase what) { return {Readiness::Now, {std::move(what)}}; }
    /// The same, but at best risky, for that reason. Means that are missing stay as they are.
    [[nodiscard]] Means doubted(Phrase reason) const;
    /// Names what is lacking, if they are missing.
    [[nodiscard]] Means or_lacking(Phrase what) const;
};

/// The readiest of them.
Means either(std::vector<Means> choices);
Means both(Means one, const Means& other);

/// One way to cross, or to retrieve an item.
struct Way {
    std::string key;
    Phrase title;
    Means means;
    std::optional<Range> chance; ///< That one try works, where a rule gives it.
    std::vector<Source> sources;
    std::optional<doc::Link> question;

    Way& remark(Phrase text);
    /// A way that may fail is at best risky, and one that cannot work is useless.
    Readiness readiness() const;
};

/// A hero at the edge of some liquid: what they have, and what the rules say of it.
class Shore {
public:
    Shore(const Game& game, const Hero& hero, Site site);

    const Game& game() const { return game_; }
    const Hero& hero() const { return hero_; }
    const Site& site() const { return site_; }
    const Species* form() const { return worst_.form(); }
    const Character& her(Outlook outlook) const { return outlook == Outlook::Best ? best_ : worst_; }
    bool surely_has(Property property) const { return worst_.has(property); }

    /// The readiest item of that kind, wherever it is in the pack.
    Means item(std::string_view kind_name, bool only_erodeproof = false) const;
    /// The property itself, or an item to put on that confers it.
    Means property(Property wanted) const;
    /// A spell that she is known to have.
    Means spell(const std::string& name) const;
    Means levitation() const;
    /// Staying alive in water, which is never without risk to the pack.
    Means breathing() const;
    /// A wand, horn or breath of cold, or of fire.
    Means ray(DamageKind element) const;
    Means boulder() const;

    /// Asks a rule about this site, and adds its sources and question to the way.
    Answer consult(Way& way, std::string_view scenario, Settings given) const;
    void cite(Way& way, std::string_view key) const;

private:
    Means usable(const ItemLine& line) const;
    Phrase name_of(const Possession& in_use) const;

    const Game& game_;
    const Hero& hero_;
    Site site_;
    Character worst_;
    Character best_;
    std::vector<const ItemLine*> lines_;
};

std::vector<Way> ways_to_cross(const Shore& shore);
/// Empty for terrain other than pool and moat.
std::vector<Way> ways_to_retrieve(const Shore& shore);

// These also get at what lies on the bottom.
Way freezing(const Shore& shore);
Way evaporating(const Shore& shore);
Way filling(const Shore& shore);

} // namespace farlook
