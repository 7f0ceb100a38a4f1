using System;

namespace Gemwright.Rules
{
    /// <summary>Where an action is aimed.</summary>
    internal static class ActionAims
    {

        /// <summary>The cell at which the action fires when aimed at <c>aim</c>, or <c>Geometry.Nowhere</c> off the board.</summary>
        public static int Cell(BoardAction action, int aim, Geometry geometry)
        {
            if (action is BoardAction.ClearRow line)
            {
                return geometry.Cell(geometry.X(aim), line.Row ?? geometry.Y(aim));
            }
            if (action is BoardAction.ClearColumn column)
            {
                return geometry.Cell(column.Col ?? geometry.X(aim), geometry.Y(aim));
            }
            var place = Place(action);
            return place == null ? aim : geometry.Cell(place);
        }

        /// <summary>The action's own colour, or else the aimed one.</summary>
        public static int Color(BoardAction action, int aimed)
        {
            if (action is BoardAction.ClearColor clear)
            {
                return clear.Color ?? aimed;
            }
            if (action is BoardAction.Paint paint)
            {
                return paint.Color ?? aimed;
            }
            return action is BoardAction.ConvertAndFire convert ? convert.Color ?? aimed : aimed;
        }

        /// <summary>The one cell that the action names, or null if it names none.</summary>
        public static XY? Place(BoardAction action)
        {
            if (action is BoardAction.Blast blast)
            {
                return blast.At;
            }
            else if (action is BoardAction.Paint paint)
            {
                return paint.At;
            }
            else if (action is BoardAction.Hammer hammer)
            {
                return hammer.At;
            }
            else if (action is BoardAction.Splat splat)
            {
                return splat.At;
            }
            else if (action is BoardAction.FreeSwap swap)
            {
                return swap.A;
            }
            return action is BoardAction.Custom custom ? custom.At : null;
        }

        /// <summary>The field that the action leaves open, or null if it is fully aimed.</summary>
        public static string? OpenField(BoardAction action)
        {
            if (action is BoardAction.FreeSwap swap)
            {
                return swap.A == null ? "a" : swap.B == null ? "b" : null;
            }
            XY anywhere = new XY(0, 0);
            if (action.AimedAt(anywhere, BlockInit.Colorless) != action)
            {
                return action is BoardAction.ClearRow ? "row" : action is BoardAction.ClearColumn ? "col" : "at";
            }
            return action.AimedAt(anywhere, 0) == action ? null : "color";
        }

        /// <summary>Whether aiming a booster's action can give this one, which fires at this place.</summary>
        public static bool Fits(BoardAction booster, BoardAction played, XY place)
        {
            var aimed = booster.AimedAt(place, Color(played, BlockInit.Colorless));
            if (aimed is BoardAction.FreeSwap swap && swap.B == null && played is BoardAction.FreeSwap other)
            {
                return swap.A == other.A;
            }
            return aimed == played;
        }


    }
}
