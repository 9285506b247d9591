package nav

import "math"

// queue gives back rooms, the one of least cost first, and at a tie the lowest.
type queue []uint64

// push takes a cost of 0 or more, whose bits sort as it does.
func (q *queue) push(cost float32, room int32) {
	entry := uint64(math.Float32bits(cost))<<32 | uint64(room)
	*q = append(*q, entry)
	heap := *q
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
}

func (q *queue) pop() int32 {
	heap := *q
	first, end := heap[0], len(heap)-1
	i, last := 0, heap[end]
	for child := 1; child < end; child = 2*i + 1 {
		if heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = last, heap[:end]
	return int32(uint32(first))
}
