using System;
using System.Collections.Generic;
using System.Linq;

namespace Gemwright.Rules
{
    /// <summary>The reactions that have been set off and wait, first queued first, each with its piece as that then was.</summary>
    internal sealed class ReactionQueue
    {
        // The one that was taken last.
        public int Cell { get; set; }
        public long Piece { get; set; }

        /// <summary>The block's id, or 0 for an overlay or a layer.</summary>
        public int Id { get; set; }

        private readonly List<PackedReaction> _reactions = new();

        /// <summary>Three numbers for each.</summary>
        private long[] _details = new long[48];

        private int _next;

        public void Add(PackedReaction reaction, int cell, long piece, int id)
        {
            int at = 3 * _reactions.Count;
            _details = at < _details.Length ? _details : Arrays.CopyOf(_details, 2 * at);
            _details[at] = cell;
            _details[at + 1] = piece;
            _details[at + 2] = id;
            _reactions.Add(reaction);
        }

        public bool Has(PackedReaction reaction) => _reactions.Contains(reaction);

        public bool IsEmpty() => _next == _reactions.Count;

        public PackedReaction Take()
        {
            Cell = (int)_details[3 * _next];
            Piece = _details[3 * _next + 1];
            Id = (int)_details[3 * _next + 2];
            var reaction = _reactions[_next++];
            if (IsEmpty())
            {
                Clear();
            }
            return reaction;
        }

        public void Clear()
        {
            _reactions.Clear();
            _next = 0;
        }
    }
}
