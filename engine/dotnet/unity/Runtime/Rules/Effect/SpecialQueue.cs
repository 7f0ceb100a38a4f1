using System;

namespace Gemwright.Rules
{
    /// <summary>Specials that have cleared and wait to fire, first queued first.</summary>
    internal sealed class SpecialQueue
    {

        private int[] _cells;
        private int[] _ids;
        private long[] _blocks;
        private int _head;
        private int _tail;

        public SpecialQueue(int capacity)
        {
            _cells = new int[capacity];
            _ids = new int[capacity];
            _blocks = new long[capacity];
        }

        /// <summary>Queues the block that is still in this cell.</summary>
        public void Add(Grid grid, int cell)
        {
            if (_tail == _cells.Length)
            {
                _cells = Arrays.CopyOf(_cells, 2 * _tail);
                _ids = Arrays.CopyOf(_ids, 2 * _tail);
                _blocks = Arrays.CopyOf(_blocks, 2 * _tail);
            }
            _cells[_tail] = cell;
            _ids[_tail] = grid.Ids[cell];
            _blocks[_tail++] = grid.BlockAt[cell];
        }

        public bool IsEmpty() => _head == _tail;

        /// <summary>Takes the first one off the queue, and returns its slot, which stays readable until the queue is cleared.</summary>
        public int Take() => _head++;

        public int Cell(int slot) => _cells[slot];

        public int Id(int slot) => _ids[slot];

        public long Block(int slot) => _blocks[slot];

        public void Clear()
        {
            _head = 0;
            _tail = 0;
        }
    }
}
