#pragma once

#include "editor_ui/timeline/sheet.h"

/// Overruling nature, one spell at a time. Spells are those of the sheet's survey.
namespace almanac::editor {

/// Adds a clip that forces the weather just as the spell has it, so that no seed or chance moves
/// it.
void pinSpell(Sheet& sheet, Spell spell);
/// Adds a clip that forbids the spell, with the cloud that leads and follows it, and spares the
/// spells before and after.
void forbidSpell(Sheet& sheet, Spell spell);

} // namespace almanac::editor
