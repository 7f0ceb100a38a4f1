package dev.gemwright.engine.rules;

import static dev.gemwright.engine.rules.Notation.at;
import static dev.gemwright.engine.rules.Scene.CHAIN;
import static dev.gemwright.engine.rules.Scene.dealt;
import static dev.gemwright.engine.rules.Scene.falling;

import org.junit.jupiter.api.Test;

class ClosingColumnsTest {

    @Test
    void collapseClosesEmptyColumnsToTheLeftAndDoesNotRefill() {
        dealt("1032 4056").collapse().start().tap(1, 0).shows("132. 456.").journal("tap cascadeStart match clear fall");
    }

    @Test
    void anyPresetClosesColumnsWhenAskedAndCollapseCanBeToldNotTo() {
        falling(".1.2").start().resolve().shows(".1.2");
        falling(".1.2").with(c -> c.horizontalCollapse(true)).start().resolve().shows("12..");
        falling(".1.2")
                .collapse()
                .with(c -> c.horizontalCollapse(false))
                .start()
                .resolve()
                .shows(".1.2");
    }

    @Test
    void aColumnMovesOnlyOverCellsThatCanHoldItsBlocks() {
        falling(".#.1 ...2").collapse().start().resolve().shows(".#1. ..2.");
        falling(".#.. ...2").collapse().start().resolve().shows(".#.. 2...");
        falling(".~1").collapse().start().resolve().shows(".~1");
    }

    @Test
    void aColumnWithAStaticOrLockedBlockStaysAndBecomesTheLeftEdge() {
        falling(".1.. .2.3").collapse().fixed("1,0").start().resolve().shows(".1.. .23.");
        falling(".1.. .2.3").collapse().overlay("1,1", CHAIN).start().resolve().shows(".1.. .23.");
    }

    @Test
    void afterAColumnMovesSettlingStartsAgain() {
        falling(".1 .#").collapse().start().resolve().shows(".. 1#").journal("cascadeStart fall fall");
    }

    @Test
    void whatFollowsIsStillTheSameSettlingSoTheBlockCannotReturn() {
        falling("..1").collapse().portal(0, 0, at(2, 0)).start().resolve().shows("1..");
    }
}
