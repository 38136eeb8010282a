name: warehouse
type: postgres
